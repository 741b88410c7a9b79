import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { printTurn } from '../../model/notation/print-turn.js';
import { holdInWords } from '../../model/puzzle/hold.js';
import { printMove } from '../../model/rbk/print.js';
import { asHeld } from '../../model/sequence/steps.js';
import type { CubeStore } from '../../model/store/cube-store.js';
import { dropGuide, followTo } from '../../model/store/guide-commands.js';
import { progressOf } from '../../model/store/guide.js';
import { paintingShown } from '../../model/store/workspace.js';
import type { Guide } from '../../model/store/workspace.js';
import { counted } from '../../model/text/counted.js';
import { turnInWords } from '../messages/cube-words.js';
import { placeOf } from './turn-words.js';

/** The guide's turns in both notations, and the buttons that go through them. */
export function renderGuide(store: CubeStore): TemplateResult | typeof nothing {
  const { work, search } = store.workspace;
  const { guide, journal } = work;
  const done = progressOf(work);
  if (!guide || paintingShown(work)) return nothing;
  const { puzzle, hold } = journal;
  const { turns } = guide;
  if (!turns.length) return done === 0 ? html`<p role="status">It is solved already.</p>` : nothing;
  const words = turns.map((turn, i) => {
    const word = printTurn(puzzle, asHeld(puzzle, turn, hold));
    return i === done ? html`<mark>${word}</mark> ` : word + ' ';
  });
  return html`
    <div class="row">
      <h2 class="grow">
        ${counted(turns.length, 'turn')}${guide.optimal ? ', and none is shorter' : ''}
      </h2>
      <button part="button" ?hidden=${!!search} @click=${() => store.dispatch(dropGuide())}>
        Put away
      </button>
    </div>
    <p class="mono moves" role="group" aria-label="In standard notation">${words}</p>
    <p class="mono soft moves" role="group" aria-label="In .rbk">
      ${turns.map((turn) => printMove(puzzle, turn)).join(' ')}
    </p>
    <div class="steps" ?hidden=${search?.goal === 'solution'}>
      ${done === undefined ? renderWayBack(store, guide) : renderSteps(store, guide, done)}
    </div>
  `;
}

function renderWayBack(store: CubeStore, guide: Guide): TemplateResult {
  const count = store.position < guide.start ? 0 : guide.turns.length;
  return html`<p role="status">The cube has left this solution.</p>
    <button part="button" @click=${() => store.dispatch(followTo(count))}>
      Back to the solution
    </button>`;
}

function renderSteps(store: CubeStore, { turns }: Guide, done: number): TemplateResult {
  const { puzzle, hold } = store.journal;
  const held = turns[done] && asHeld(puzzle, turns[done], hold);
  const next = held
    ? html`<b>${printTurn(puzzle, held)}</b>
        <span>
          Turn ${done + 1} of ${turns.length}: ${turnInWords(puzzle, turns[done])}, as you look at
          that face. It is ${placeOf(store.journal, turns[done])}.
        </span>`
    : html`<b>Solved</b>`;
  const goTo = (count: number) => (): void => store.dispatch(followTo(count));
  return html`
    <p>Hold the cube <b>${holdInWords(puzzle, hold)}</b>, by its centres.</p>
    <p class="next" aria-live="polite">${next}</p>
    <div class="row">
      <button part="button" aria-disabled=${!done} @click=${goTo(done - 1)}>Back</button>
      <button part="button" class="primary grow" aria-disabled=${!held} @click=${goTo(done + 1)}>
        Next turn
      </button>
      <button part="button" aria-disabled=${!held} @click=${goTo(turns.length)}>Apply all</button>
    </div>
  `;
}
