import type { Turn } from '../../core/puzzle/shape.js';

/** One try at a stage or a case, in Practice. */
export interface Attempt {
  /** The stage's number. */
  readonly stage: number;
  /** The case's title. Without one, it is the whole stage. */
  readonly title?: string;
  /** How to set a real cube up, in words. */
  readonly scramble: string;
}

/** Where a lesson stands. Its steps follow from the method and the facelets, so they aren't kept. */
export interface LessonProgress {
  /** The name of a built-in method, or the text of one. */
  readonly method: string;
  /** The puzzle as it was held at the start. */
  readonly facelets: string;
  /** How many of its turns are done. */
  readonly done: number;
  /** What the learner does: read of the stage's goal, look at the step, be shown its turns, or try it. */
  readonly phase: 'goal' | 'look' | 'turns' | 'try';
  /** While trying, how much is told: the piece, then the sequence, then the turns. */
  readonly hints: number;
  readonly attempt?: Attempt;
}

/** What a tutor has the views show. */
export interface Teaching {
  /** The stickers that aren't dimmed, and those of the pieces in hand. */
  readonly lit: readonly number[];
  readonly inHand: readonly number[];
  /** Where those belong, and the next turn, in the puzzle's own frame. */
  readonly places: readonly number[];
  readonly turn?: Turn;
}
