import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { printTurn } from '../../model/text/notation/print.js';
import { holdInWords } from '../messages/cube-words.js';
import type { Pose } from '../../model/core/puzzle/hold.js';
import type { Turn } from '../../model/core/puzzle/shape.js';
import { printMove } from '../../model/text/rbk/print.js';
import { asHeld } from '../../model/core/sequence/steps.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { dropGuide, followTo } from '../../model/workspace/following/commands.js';
import { progressOf, guideOf } from '../../model/workspace/following/feature.js';
import { paintingShown } from '../../model/workspace/painting/feature.js';
import type { Guide } from '../../model/workspace/following/guide.js';
import { counted } from '../../model/messages/en/grammar.js';
import { describeTurn } from '../../model/core/puzzle/describe.js';
import { puzzleMessages } from '../../model/messages/en/puzzle.js';
import { inWords } from '../../model/messages/message.js';
import { searchOf } from '../../model/workspace/searching/feature.js';

/** The guide's turns in both notations, and the buttons that go through them. */
export function renderGuide(store: CubeStore): TemplateResult | typeof nothing {
  const { work } = store;
  const search = searchOf(work);
  const { journal } = work;
  const guide = guideOf(work);
  const done = progressOf(work);
  if (!guide || paintingShown(work)) return nothing;
  const { turns } = guide;
  if (!turns.length) return done === 0 ? html`<p role="status">It is solved already.</p>` : nothing;
  return html`
    <div class="row">
      <h2 class="grow">
        ${counted(turns.length, 'turn')}${guide.optimal ? ', and none is shorter' : ''}
      </h2>
      <button part="button" ?hidden=${!!search} @click=${() => store.dispatch(dropGuide())}>
        Put away
      </button>
    </div>
    ${guide.stages ? nothing : renderTurns(journal, turns, done)}
    <div class="steps" ?hidden=${search?.goal === 'solution'}>
      ${done === undefined ? renderWayBack(store, guide) : renderSteps(store, guide, done)}
    </div>
    ${renderStages(journal, guide, done)}
  `;
}

function renderTurns({ puzzle, hold }: Pose, turns: readonly Turn[], next = -1): TemplateResult {
  const words = turns.map((turn) => printTurn(puzzle, asHeld(puzzle, turn, hold)) + ' ');
  const marked = words[next]
    ? html`${words.slice(0, next).join('')}<mark>${words[next].trim()}</mark>
        ${words.slice(next + 1).join('')}`
    : words.join('');
  return html`<p class="mono moves" role="group" aria-label="In standard notation">${marked}</p>
    <p class="mono soft moves" role="group" aria-label="In .rbk">
      ${turns.map((turn) => printMove(puzzle, turn)).join(' ')}
    </p>`;
}

/** The stage that has the next turn is open. */
function renderStages(pose: Pose, { turns, stages = [] }: Guide, done = -1): TemplateResult[] {
  let end = 0;
  return stages.map(({ name, length }) => {
    const start = (end += length) - length;
    return html`<details ?open=${start <= done && done < end}>
      <summary>${name}: ${counted(length, 'turn')}</summary>
      ${renderTurns(pose, turns.slice(start, end), done - start)}
    </details>`;
  });
}

function renderWayBack(store: CubeStore, guide: Guide): TemplateResult {
  const count = store.position < guide.start ? 0 : guide.turns.length;
  return html`<p role="status">The cube has left this solution.</p>
    <button part="button" @click=${() => store.dispatch(followTo(count))}>
      Back to the solution
    </button>`;
}

const captionOf = ({ puzzle, hold }: Pose, turn: Turn): string =>
  inWords(puzzleMessages.turnCaption(describeTurn(puzzle, turn, hold)));

function renderSteps(store: CubeStore, { turns }: Guide, done: number): TemplateResult {
  const { puzzle, hold } = store.journal;
  const held = turns[done] && asHeld(puzzle, turns[done], hold);
  const next = held
    ? html`<b>${printTurn(puzzle, held)}</b>
        <span>Turn ${done + 1} of ${turns.length}: ${captionOf(store.journal, turns[done])}</span>`
    : html`<b>Solved</b>`;
  const goTo = (count: number) => (): void => store.dispatch(followTo(count));
  return html`
    ${
      puzzle.size % 2
        ? html`<p>Hold the cube <b>${holdInWords(puzzle, hold)}</b>, by its centres.</p>`
        : html`<p>Hold the cube as it is shown, and keep it that way.</p>`
    }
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
