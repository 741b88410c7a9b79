import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { parseAlg } from '../../model/notation/parse.js';
import { printAlg } from '../../model/notation/print.js';
import type { Puzzle } from '../../model/puzzle/puzzle.js';
import { parseRbk } from '../../model/rbk/parse.js';
import { printStep } from '../../model/rbk/print.js';
import { countTurns } from '../../model/sequence/count.js';
import { describe } from '../../model/sequence/describe.js';
import { mirrorTurn } from '../../model/sequence/mirror.js';
import { chain, inverse, mapped } from '../../model/sequence/sequence.js';
import type { Sequence } from '../../model/sequence/sequence.js';
import { simplify } from '../../model/sequence/simplify.js';
import { prefix, stepsOf } from '../../model/sequence/steps.js';
import { counted } from '../../model/text/counted.js';
import { MAX_WRITTEN, TOO_LONG_TO_WRITE } from '../../model/text/limits.js';
import { clip } from '../../model/text/quote.js';
import type { StoreElement } from '../base/store-element.js';
import { copyText } from '../files/clipboard.js';
import { errorInWords } from '../messages/error-words.js';
import type { Notice } from '../messages/notice.js';
import type { CommandLine } from './command-line.js';

type Tool = (puzzle: Puzzle, sequence: Sequence) => Sequence;

const TOOLS: Record<string, Tool> = {
  Invert: inverse,
  Mirror: (puzzle, sequence) =>
    parseAlg(puzzle, printAlg(puzzle, sequence, { transform: (turn) => mirrorTurn(puzzle, turn) })),
  Simplify: simplify,
};

/** No name has a space, so these can't be mistaken for one. */
const COMMAND = 'The command line';
const EDITOR = 'The editor';
const HISTORY = 'The history';
const MAX_NAMES = 500;
/** A longer result is written out only for Copy. */
const MAX_SHOWN = 2000;

/** Inverts, mirrors, simplifies, counts and copies a sequence. It never moves the puzzle. */
export class SequenceTools {
  readonly #host: StoreElement;
  readonly #command: CommandLine;
  readonly #notice: Notice;
  #open = false;
  #source = COMMAND;
  /** The tools that are switched on. They commute, so the order doesn't matter. */
  readonly #chosen = new Set<string>();

  constructor(host: StoreElement, command: CommandLine, notice: Notice) {
    this.#host = host;
    this.#command = command;
    this.#notice = notice;
  }

  render(): TemplateResult {
    const onToggle = (event: Event): void => {
      this.#open = (event.target as HTMLDetailsElement).open;
      this.#host.requestUpdate();
    };
    return html`<details @toggle=${onToggle}>
      <summary>Invert, mirror, simplify, count</summary>
      ${this.#open ? this.#renderTools() : nothing}
    </details>`;
  }

  #renderTools(): TemplateResult {
    const names = [...this.#host.store.journal.names.keys()].slice(-MAX_NAMES);
    const sources = [COMMAND, EDITOR, HISTORY, ...names];
    if (!sources.includes(this.#source)) this.#source = COMMAND;
    const choose = (event: Event): void => {
      this.#source = (event.target as HTMLSelectElement).value;
      this.#host.requestUpdate();
    };
    const toggle = (name: string): void => {
      if (!this.#chosen.delete(name)) this.#chosen.add(name);
      this.#host.requestUpdate();
    };
    return html`<div class="tools">
      <div class="row">
        <select class="grow" aria-label="Sequence" @change=${choose}>
          ${sources.map((name) => html`<option .value=${name} .selected=${name === this.#source}>${name}</option>`)}
        </select>
        <button
          part="button"
          @click=${() => copyText(() => this.#write(this.#result()), this.#notice)}
        >
          Copy result
        </button>
      </div>
      <div class="row">
        ${Object.keys(TOOLS).map(
          (name) =>
            html`<label part="button" class="button row">
              <input
                type="checkbox"
                .checked=${this.#chosen.has(name)}
                @change=${() => toggle(name)}
              />${name}
            </label>`,
        )}
      </div>
      ${this.#renderResult()}
    </div>`;
  }

  #renderResult(): TemplateResult {
    const { puzzle } = this.#host.store.journal;
    try {
      const sequence = this.#result();
      const { faceTurns, quarterTurns } = countTurns(puzzle, sequence);
      const step = puzzle.shape.kind === 'cube' ? 'quarter turn' : 'fifth turn';
      let text = 'Too long to show here.';
      try {
        text = clip(this.#write(sequence, MAX_SHOWN), 5 * MAX_SHOWN);
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
      }
      return html`<output class="mono" aria-label="Result" tabindex="0">${text}</output>
        <p class="soft">
          ${counted(faceTurns, 'face turn')}, ${counted(quarterTurns, step)}.
          ${describe(puzzle, sequence)}
        </p>`;
    } catch (error) {
      return html`<p class="error">${errorInWords(error)}</p>`;
    }
  }

  #result(): Sequence {
    const { puzzle } = this.#host.store.journal;
    return Object.keys(TOOLS)
      .filter((name) => this.#chosen.has(name))
      .reduce((sequence, name) => TOOLS[name](puzzle, sequence), this.#original());
  }

  #original(): Sequence {
    const { journal, notation } = this.#host.store.work;
    const { puzzle, names } = journal;
    const named = names.get(this.#source);
    if (named) return named.sequence;
    if (this.#source === HISTORY) return this.#history();
    const text = this.#source === COMMAND ? this.#command.text : this.#host.store.work.editorText;
    if (notation === 'standard') return parseAlg(puzzle, text);
    const { statements } = parseRbk(puzzle, text, { names });
    return this.#joined(statements.flatMap((line) => ('sequence' in line ? [line.sequence] : [])));
  }

  /** The history up to the cursor. In standard notation, as it is done from its first hold. */
  #history(): Sequence {
    const { journal, notation } = this.#host.store.work;
    const { puzzle, history, firstHold } = journal;
    const done = history.entries.filter(({ start }) => start < history.position);
    const whole = this.#joined(done.map(({ sequence }) => sequence));
    const frame = notation === 'standard' ? puzzle.solid.invert(firstHold) : 0;
    return mapped(puzzle, prefix(puzzle, whole, history.position), frame);
  }

  /** Lines are each in the puzzle's own frame, so a line after a rotation is turned to match. */
  #joined(lines: Sequence[]): Sequence {
    const { puzzle } = this.#host.store.journal;
    if (lines.some(({ kind }) => kind === 'setup')) {
      throw new RangeError('Pieces were moved in Setup here, so this is no sequence of turns.');
    }
    let rotation = 0;
    const parts = lines.map((line) => {
      const part = mapped(puzzle, line, rotation);
      rotation = puzzle.solid.compose(rotation, part.rotation);
      return part;
    });
    return chain(puzzle, parts);
  }

  #write(sequence: Sequence, limit = MAX_WRITTEN): string {
    const { journal, notation } = this.#host.store.work;
    const { puzzle } = journal;
    if (notation === 'standard') return printAlg(puzzle, sequence, { limit });
    if (sequence.length > limit) throw new RangeError(TOO_LONG_TO_WRITE);
    return [...stepsOf(puzzle, sequence)].flatMap((step) => printStep(puzzle, step)).join(' ');
  }
}
