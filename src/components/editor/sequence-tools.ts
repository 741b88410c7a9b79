import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import {
  applyTransforms,
  historySequence,
  textSequence,
  TRANSFORMS,
  writeSequence,
} from '../../model/journal/transform.js';
import type { Transform } from '../../model/journal/transform.js';
import { countTurns } from '../../model/core/sequence/count.js';
import { describeCounts, describeEffect } from '../../model/core/sequence/describe.js';
import type { Sequence } from '../../model/core/sequence/sequence.js';
import type { Work } from '../../model/workspace/store/workspace.js';
import { clip } from '../../model/messages/quote.js';
import type { StoreElement } from '../base/store-element.js';
import { copyText } from '../files/clipboard.js';
import { errorInWords } from '../messages/error-words.js';
import type { Notice } from '../messages/notice.js';
import type { CommandLine } from './command-line.js';
import { inWords } from '../../model/messages/message.js';

/** No name has a space, so these can't be mistaken for one. */
const COMMAND = 'The command line';
const EDITOR = 'The editor';
const HISTORY = 'The history';
const LABELS: Record<Transform, string> = {
  invert: 'Invert',
  mirror: 'Mirror',
  simplify: 'Simplify',
};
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
  readonly #chosen = new Set<Transform>();
  #lastRun?: Pick<Work, 'journal' | 'notation'> & { readonly sequence?: Sequence };

  constructor(host: StoreElement, command: CommandLine, notice: Notice) {
    this.#host = host;
    this.#command = command;
    this.#notice = notice;
  }

  /** The line that was just run stands in for the command line while that is empty. */
  keep(sequence: Sequence | undefined): void {
    const { journal, notation } = this.#host.store.work;
    this.#lastRun = { journal, notation, sequence };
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
    const toggle = (name: Transform): void => {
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
          @click=${async () => this.#notice.show(await copyText(() => this.#write(this.#result())))}
        >
          Copy result
        </button>
      </div>
      <div class="row">
        ${TRANSFORMS.map(
          (name) =>
            html`<label part="button" class="button row">
              <input
                type="checkbox"
                .checked=${this.#chosen.has(name)}
                @change=${() => toggle(name)}
              />${LABELS[name]}
            </label>`,
        )}
      </div>
      ${this.#renderResult()}
    </div>`;
  }

  #renderResult(): TemplateResult {
    const { puzzle } = this.#host.store.journal;
    try {
      const original = this.#original();
      if (!original.length) return html`<p class="soft">There are no moves here yet.</p>`;
      const sequence = this.#result(original);
      let text = 'Too long to show here.';
      try {
        text = clip(this.#write(sequence, MAX_SHOWN), 5 * MAX_SHOWN);
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
      }
      return html`<output class="mono" aria-label="Result" tabindex="0">${text}</output>
        <p class="soft">
          ${inWords(describeCounts(puzzle, countTurns(puzzle, sequence)))}.
          ${inWords(describeEffect(puzzle, sequence))}
        </p>`;
    } catch (error) {
      return html`<p class="error">${errorInWords(error)}</p>`;
    }
  }

  #result(original = this.#original()): Sequence {
    const { journal, notation } = this.#host.store.work;
    return applyTransforms(journal.puzzle, original, this.#chosen, notation);
  }

  #original(): Sequence {
    const { journal, notation } = this.#host.store.work;
    const named = journal.names.get(this.#source);
    if (named) return named.sequence;
    if (this.#source === HISTORY) return historySequence(journal, notation);
    const text = this.#source === COMMAND ? this.#command.text : this.#host.store.work.editorText;
    const last = this.#source === COMMAND && !text.trim() ? this.#lastRun : undefined;
    if (last?.sequence && last.journal.id === journal.id && last.notation === notation)
      return last.sequence;
    return textSequence(journal, text, notation);
  }

  #write(sequence: Sequence, limit?: number): string {
    const { journal, notation } = this.#host.store.work;
    return writeSequence(journal.puzzle, sequence, notation, limit);
  }
}
