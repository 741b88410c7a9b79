import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { parseAlg } from '../../model/notation/parse.js';
import { printTurn } from '../../model/notation/print-turn.js';
import { holdInWords } from '../../model/puzzle/hold.js';
import type { Hold } from '../../model/puzzle/hold.js';
import type { Puzzle } from '../../model/puzzle/puzzle.js';
import type { Turn } from '../../model/puzzle/shape.js';
import { printMove } from '../../model/rbk/print.js';
import { counted } from '../../model/text/counted.js';
import { mapped } from '../../model/sequence/sequence.js';
import { asHeld, turnsOf } from '../../model/sequence/steps.js';
import type { Solution } from '../../model/solver/solve.js';
import { runRbk } from '../../model/store/commands.js';
import type { CubeStore } from '../../model/store/cube-store.js';
import type { Entry } from '../../model/journal/history.js';
import type { Journal } from '../../model/journal/journal.js';
import { turnInWords } from '../messages/cube-words.js';

const POSITIONS = [
  'on top',
  'on the right',
  'in front',
  'underneath',
  'on the left',
  'at the back',
];

/** Standard notation made in a hold, as turns of the puzzle's own frame. */
export function ownTurns(puzzle: Puzzle, moves: string, hold: Hold): Turn[] {
  const turns = turnsOf(puzzle, mapped(puzzle, parseAlg(puzzle, moves), hold));
  return Array.from(turns, (turn) => ({ ...turn, name: undefined }));
}

/** A solution for the cube in a store. Once it is begun, it is a group in the history. */
export class Answer {
  readonly #store: CubeStore;
  readonly #journal: Journal;
  readonly #start: bigint;
  readonly #turns: Turn[];
  readonly #optimal: boolean;
  /** The last entry of the history, as long as nobody else has added one. */
  #last?: Entry;
  #begun = false;

  /** @param hold The hold that the solution was found for. */
  constructor(store: CubeStore, { moves, optimal }: Solution, hold: Hold) {
    this.#store = store;
    this.#journal = store.journal;
    this.#start = store.position;
    this.#turns = ownTurns(store.journal.puzzle, moves, hold);
    this.#optimal = optimal;
    this.#last = store.journal.history.entries.at(-1);
  }

  /** Whether the cube is still the one that was solved, or on its way along the solution. */
  get holds(): boolean {
    const { journal, position } = this.#store;
    const onTheWay = this.#begun ? position >= this.#start : position === this.#start;
    return journal === this.#journal && journal.history.entries.at(-1) === this.#last && onTheWay;
  }

  render(canBegin: boolean): TemplateResult {
    const { puzzle, hold } = this.#journal;
    const turns = this.#turns;
    if (!turns.length) return html`<p role="status">It is solved already.</p>`;
    const done = Number(this.#store.position - this.#start);
    const held = turns.map((turn) => asHeld(puzzle, turn, hold));
    const words = held.map((turn, i) =>
      i === done ? html`<mark>${printTurn(puzzle, turn)}</mark> ` : printTurn(puzzle, turn) + ' ',
    );
    const next = held[done]
      ? html`<b>${printTurn(puzzle, held[done])}</b>
          <span>
            Turn ${done + 1} of ${turns.length}: ${turnInWords(puzzle, turns[done])}, as you look at
            that face. It is ${POSITIONS[held[done].face]}.
          </span>`
      : html`<b>Solved</b>`;
    return html`
      <h2>${counted(turns.length, 'turn')}${this.#optimal ? ', and none is shorter' : ''}</h2>
      <p class="mono moves" role="group" aria-label="In standard notation">${words}</p>
      <p class="mono soft moves" role="group" aria-label="In .rbk">${this.#rbk()}</p>
      <div class="steps" ?hidden=${!canBegin}>
        <p>Hold the cube <b>${holdInWords(puzzle, hold)}</b>, by its centres.</p>
        <p class="next" aria-live="polite">${next}</p>
        <div class="row">
          <button part="button" aria-disabled=${!done} @click=${() => this.#goTo(done - 1)}>
            Back
          </button>
          <button
            part="button"
            class="primary grow"
            aria-disabled=${!held[done]}
            @click=${() => this.#goTo(done + 1)}
          >
            Next turn
          </button>
          <button
            part="button"
            aria-disabled=${!held[done]}
            @click=${() => this.#goTo(turns.length)}
          >
            Apply all
          </button>
        </div>
      </div>
    `;
  }

  #rbk(): string {
    return this.#turns.map((turn) => printMove(this.#journal.puzzle, turn)).join(' ');
  }

  #goTo(count: number): void {
    if (count < 0 || count > this.#turns.length) return;
    const target = this.#start + BigInt(count);
    if (this.#begun) return this.#store.seek(target);
    this.#store.dispatch((journal) => {
      const cause = runRbk(this.#rbk())(journal);
      journal.history.seek(target);
      this.#last = journal.history.entries.at(-1);
      this.#begun = true;
      return cause;
    });
  }
}
