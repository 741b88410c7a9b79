import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { PlannedTurn } from '../../model/teaching/plan.js';
import type { StoreElement } from '../base/store-element.js';
import { ALL_HINTS } from './course.js';
import type { Course } from './course.js';
import { renderCase, renderGoal } from './pictures.js';
import { renderTurning } from './turning.js';
import { inWords } from '../../model/messages/message.js';
import { puzzleMessages } from '../../model/messages/en/puzzle.js';
import { describeTurn } from '../../model/core/puzzle/describe.js';

/** What the card needs of its element. */
export interface Card {
  readonly host: StoreElement;
  readonly course: Course;
  readonly move: PlannedTurn;
  /** How the cube is held, in words. */
  readonly held: string;
  /** Whether the learner has just done a step alone. */
  readonly isPraised: boolean;
  readonly replay: () => void;
}

const HINTS = ['Hint: the piece', 'Hint: the sequence', 'Hint: the turns'];

export const button = (label: string, onClick: () => void, kind = ''): TemplateResult =>
  html`<button part="button" class=${kind} @click=${onClick}>${label}</button>`;

const movesOf = ({ course, move }: Card): PlannedTurn[] =>
  course.plan.turns.slice(move.first, move.end);

export function renderStage({ host, course, move }: Card): TemplateResult {
  const { puzzle, stages } = course.plan.method;
  const { stage } = move.step;
  return html`<div class="stage">
    ${course.lesson.phase === 'goal' ? nothing : renderGoal(host, puzzle, stage)}
    <h2>
      <span class="soft">Stage ${stages.indexOf(stage) + 1} of ${stages.length}</span> ${stage.name}
    </h2>
  </div>`;
}

/** The step's own words say where the piece lay at its start. */
function renderPiece({ course, move }: Card): TemplateResult | typeof nothing {
  const { step } = move;
  const isAtStart = course.lesson.done === move.first && course.isOnPath && !course.rest;
  const words = isAtStart
    ? step.look.map(inWords).join(' ')
    : step.inHand.length && 'Bring the ringed piece to its place.';
  if (!words) return nothing;
  return html`<p>${words}</p>
    <p class="key soft" ?hidden=${!step.inHand.length}>
      <i class="piece"></i> the piece <i class="place"></i> its place
    </p>`;
}

function renderSequence(card: Card): TemplateResult {
  const { step } = card.move;
  const lined =
    !step.inHand.length && movesOf(card).find(({ part }) => part.motion === step.case?.motion);
  return html`<div class="sequence">
    ${lined ? renderCase(card.host, lined) : nothing}
    <p>${step.case ? html`<b>${step.case.title}.</b>` : nothing} ${inWords(step.why)}</p>
  </div>`;
}

function renderTurn(card: Card): TemplateResult {
  const { part, index, turn, pose } = card.move;
  const words = inWords(puzzleMessages.turnBySide(describeTurn(pose.puzzle, turn)));
  const count = part.motion.turns.length;
  const notation = movesOf(card).map((move) =>
    move === card.move ? html`<mark>${move.notation}</mark> ` : `${move.notation} `,
  );
  return html`<p class="soft">
      ${inWords(part.label)}${count > 1 ? `: turn ${index + 1} of ${count}` : ''}${card.held && `. You have ${card.held}`}.
    </p>
    <p class="words">${card.course.rest ? 'That is half of it. Do the same once more.' : words}</p>
    <p class="soft mono notation" aria-hidden="true">${notation}</p>`;
}

function renderStageGoal({ host, course, move, isPraised }: Card): TemplateResult {
  const { stage } = move.step;
  const { stages } = course.plan.method;
  const last = course.plan.turns[course.lesson.done - 1]?.step.stage;
  const skipped = last ? stages.slice(stages.indexOf(last) + 1, stages.indexOf(stage)) : [];
  return html`<div class="told" aria-live="polite" tabindex="0">
      ${skipped.map(({ name }) => html`<p class="soft">The stage “${name}” is done already.</p>`)}
      <p>${isPraised ? html`<b>Well done!</b>` : nothing} ${stage.say}</p>
      <figure>
        ${renderGoal(host, course.plan.method.puzzle, stage)}
        <figcaption class="soft">
          The goal, from the front and from behind. Grey doesn't matter yet.
        </figcaption>
      </figure>
    </div>
    ${button('Begin this stage', () => course.next(), 'primary big')}
    <div class="row even">
      <button part="button" ?disabled=${!course.lesson.done} @click=${() => course.back()}>
        Back
      </button>
    </div>`;
}

function renderLook(card: Card): TemplateResult {
  const { course, move } = card;
  const turnsLayers = move.step.parts.some(({ motion }) => motion.length);
  return html`<div class="told" aria-live="polite" tabindex="0">
      ${renderPiece(card)} ${turnsLayers ? renderSequence(card) : nothing}
    </div>
    ${button('Show me the turns', () => course.next(), 'primary big')}
    <div class="row even">
      ${button('Back', () => course.back())}
      ${turnsLayers ? button('Let me try', () => course.change({ phase: 'try', hints: 1 })) : nothing}
    </div>`;
}

function renderTurns(card: Card): TemplateResult {
  const { course } = card;
  return html`<div class="told" aria-live="polite" aria-atomic="true" tabindex="0">
      ${renderTurn(card)}
    </div>
    ${button('Next turn', () => course.next(), 'primary big')}
    <div class="row even">
      ${button('Back', () => course.back())} ${button('Replay', card.replay)}
    </div>`;
}

const renderWays = ({ course }: Card, primary = ''): TemplateResult =>
  html`${button('Take my turns back', () => course.goBack())}
  ${button('Teach me from here', () => course.teachFromHere(), primary)}`;

function renderTry(card: Card): TemplateResult {
  const { host, course, move } = card;
  const { store } = host;
  const { step } = move;
  const { isOnPath, lesson } = course;
  const broken = !isOnPath && course.plan.brokenBy(store.journal, move);
  // A stage without pieces in hand has no first hint.
  const hints = Math.max(lesson.hints, step.inHand.length ? 0 : 1);
  const hint = hints === 1 && lesson.attempt?.title ? 'Name the case' : HINTS[hints];
  const task = `${card.isPraised ? 'Well done! Now the next step.' : 'Your turn.'} Drag the cube's stickers, or use the buttons.`;
  return html`<div class="told" aria-live="polite" tabindex="0">
      ${broken ? html`<p class="warning">The stage “${broken.name}” is broken just now. Mend it as you go, or take your turns back.</p>` : nothing}
      ${
        course.showsTurn
          ? renderTurn(card)
          : html` ${broken || lesson.hints > 1 || lesson.attempt ? nothing : html`<p>${task}</p>`}
            ${hints > 1 && !isOnPath ? html`<p class="soft">This hint is for the cube as the step began:</p>` : nothing}
            ${hints > 1 ? renderSequence(card) : nothing} ${hints ? renderPiece(card) : nothing}`
      }
    </div>
    <div class="row even small">
      ${hints < ALL_HINTS && (isOnPath || hints < 2) ? button(hint, () => course.change({ hints: hints + 1 }), 'primary') : nothing}
      ${isOnPath ? button('Show me', () => course.change({ phase: lesson.done === move.first && hints < 2 ? 'look' : 'turns' })) : renderWays(card)}
    </div>
    ${renderTurning(store)}`;
}

/** The present step, as the learner has chosen to take it. */
export function renderStep(card: Card): TemplateResult {
  const { course, move } = card;
  const { phase } = course.lesson;
  if (phase === 'try') return renderTry(card);
  if (course.isOnPath)
    return { goal: renderStageGoal, look: renderLook, turns: renderTurns }[phase](card);
  const broken = course.plan.brokenBy(card.host.store.journal, move);
  return html`<div class="told" role="status" tabindex="0">
      <p class="words">This isn't the cube that the lesson had got to.</p>
      ${broken ? html`<p class="warning">The stage “${broken.name}” is broken.</p>` : nothing}
    </div>
    <div class="row even">${renderWays(card, 'primary')}</div>`;
}
