import { heldColors, lettersOf } from '../../model/core/puzzle/hold.js';
import type { Hold } from '../../model/core/puzzle/hold.js';
import type { Turn } from '../../model/core/puzzle/shape.js';
import { assign } from '../../model/workspace/store/commands.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { turnByHand } from '../../model/workspace/store/hand-commands.js';
import { takeLesson } from '../../model/workspace/lessons/commands.js';
import type { LessonProgress, Teaching } from '../../model/workspace/lessons/lesson.js';
import type { PlannedTurn, Plan } from '../../model/teaching/plan.js';
import type * as Tutoring from './teaching.js';
import { lessonFeature } from '../../model/workspace/lessons/feature.js';

export const ALL_HINTS = 3;

/** A lesson from the cube that is shown. */
export const lessonFrom = (
  { journal }: CubeStore,
  method: string,
  fields?: Partial<LessonProgress>,
): LessonProgress => ({
  method,
  facelets: lettersOf(journal.puzzle, heldColors(journal)),
  done: 0,
  phase: 'goal',
  hints: 0,
  ...fields,
});

/** Keeps a store's lesson in step with its cube, and moves along it. */
export class Course {
  readonly plan: Plan;
  readonly #store: CubeStore;
  readonly #method: string;
  readonly #isMet: typeof Tutoring.isMet;
  readonly #working = new AbortController();
  /** Takes the lesson's own frame to the store's. On an even size they can differ. */
  #frame: Hold = 0;

  constructor(
    store: CubeStore,
    { Plan, isMet, methodFor }: typeof Tutoring,
    lesson: LessonProgress,
    onGrown: () => void,
  ) {
    this.#store = store;
    this.#method = lesson.method;
    this.#isMet = isMet;
    this.plan = new Plan(methodFor(lesson.method, store.journal.puzzle), lesson.facelets);
    void this.plan.workOut(this.#working.signal, onGrown);
  }

  isFor(lesson?: LessonProgress): boolean {
    return lesson?.method === this.#method && lesson.facelets === this.plan.states[0];
  }

  drop(): void {
    this.#working.abort();
  }

  get lesson(): LessonProgress {
    return lessonFeature.of(this.#store.work).lesson as LessonProgress;
  }

  /** The turn that comes next, as far as it has been worked out. */
  get move(): PlannedTurn | undefined {
    return this.plan.turns[this.lesson.done];
  }

  get isOnPath(): boolean {
    const { done } = this.lesson;
    return this.plan.placeOf(this.#store.journal, done) === done || !!this.rest;
  }

  /** What is left of the next turn, once half of it is made. */
  get rest(): Turn | undefined {
    return this.move && this.plan.restOf(this.#store.journal, this.move);
  }

  /** Whether the cube is as it is by Undo. That can reach a solved cube, and nothing is learnt by it. */
  get isUndone(): boolean {
    const { position, length } = this.#store.journal.history;
    return position < length;
  }

  change(fields: Partial<LessonProgress>): void {
    this.#store.dispatch(takeLesson({ ...this.lesson, ...fields }));
  }

  /** Notes where the cube has got to, however it was turned. Returns whether the learner has just done a step alone. */
  keepUp(): boolean {
    const { plan, move, lesson } = this;
    const { journal } = this.#store;
    const done = plan.placeOf(journal, lesson.done);
    const isTrying = lesson.phase === 'try';
    if (!move && !plan.isWhole) return false;
    const skipsToEnd = done === plan.turns.length && done > lesson.done + 1;
    if (this.isUndone && (done === undefined || skipsToEnd)) return false;
    if (done === undefined) {
      if (!move || !plan.isDoneBy(journal, move)) return false;
      const phase = this.#isMet(move.step.stage.after, journal)
        ? 'goal'
        : isTrying
          ? 'try'
          : 'look';
      this.change(
        lessonFrom(this.#store, lesson.method, { phase: lesson.attempt ? 'try' : phase }),
      );
      return isTrying;
    }
    if (done === lesson.done) return false;
    const next = plan.turns[done];
    const isNewStep = done > lesson.done && (next?.first ?? done) === done;
    const isNewStage = isNewStep && next?.step.stage !== plan.turns[done - 1].step.stage;
    const phase = isNewStage ? 'goal' : isTrying ? 'try' : isNewStep ? 'look' : 'turns';
    this.change({ done, phase, hints: isNewStep ? 0 : lesson.hints });
    return isTrying && isNewStep;
  }

  /** Whether the present step is the first of its stage. */
  get beginsStage(): boolean {
    return this.plan.turns[this.lesson.done - 1]?.step.stage !== this.move?.step.stage;
  }

  teachFromHere(): void {
    this.change(lessonFrom(this.#store, this.#method, { attempt: undefined }));
  }

  next(): void {
    const { phase } = this.lesson;
    if (phase === 'goal' || phase === 'look')
      this.change({ phase: phase === 'goal' ? 'look' : 'turns' });
    else if (this.move && this.isOnPath)
      this.#store.dispatch(turnByHand(this.rest ?? this.move.turn));
  }

  back(): void {
    const { done, phase } = this.lesson;
    const last = this.plan.turns[done - 1];
    if (this.rest) return void this.#returnTo(done, done);
    if (phase === 'turns' && this.move?.first === done) return this.change({ phase: 'look' });
    if (phase === 'look' && this.beginsStage) return this.change({ phase: 'goal' });
    if (!last || !this.isOnPath) return;
    // Where a state comes twice, this says which is meant.
    this.change({ done: done - 1, phase: 'turns' });
    if (!this.#returnTo(done - 1, done - 1))
      this.#store.dispatch(turnByHand({ ...last.turn, amount: -last.turn.amount }));
  }

  /** Undoes turns until the cube is on the path again. If the history doesn't lead there, the lesson starts anew. */
  goBack(): void {
    const { done } = this.lesson;
    if (!this.#returnTo(this.move?.first ?? done, done)) this.teachFromHere();
  }

  #returnTo(first: number, last: number): boolean {
    const way = this.plan.wayBack(this.#store.journal, first, last);
    if (!way) return false;
    this.#store.seek(way.position);
    this.#store.dispatch(assign('hold', way.hold));
    return true;
  }

  /** Whether the next turn is told. */
  get showsTurn(): boolean {
    const { phase, hints } = this.lesson;
    return this.isOnPath && (phase === 'turns' || (phase === 'try' && hints >= ALL_HINTS));
  }

  /** The next turn, in the store's own frame. */
  ownTurn(move: PlannedTurn): Turn {
    const turn = this.rest ?? move.turn;
    const { puzzle, hold } = this.#store.journal;
    return { ...turn, face: puzzle.solid.rotateFace(hold, turn.face) };
  }

  teaching(): Teaching | undefined {
    const { move } = this;
    if (!move) return;
    const { puzzle, hold } = this.#store.journal;
    const { solid } = puzzle;
    const { phase, hints } = this.lesson;
    const { stage, target, inHand } = move.step;
    if (this.isOnPath && !this.rest)
      this.#frame = solid.compose(solid.invert(move.pose.hold), hold);
    if (phase === 'goal' || (phase === 'try' && !hints))
      return { lit: stage.after.stickers, inHand: [], places: [] };
    return {
      lit: target.stickers,
      inHand,
      places: inHand.map((slot) => puzzle.rotateSlot(this.#frame, slot)),
      turn: this.showsTurn ? this.ownTurn(move) : undefined,
    };
  }
}
