import type { ReadonlyJournal } from '../journal/journal.js';
import { MAX_WALK } from '../journal/history.js';
import { printTurn } from '../text/notation/print.js';
import type { Hold, Pose } from '../core/puzzle/hold.js';
import type { Turn } from '../core/puzzle/shape.js';
import { takeStep } from '../core/sequence/steps.js';
import { faceletsOf, isMet, lessonFor, tasksOf } from './lesson.js';
import type { Method, MethodStage } from './method.js';
import { Motion } from './motion.js';
import type { StepPart, TaughtStep } from './step.js';
import { poseShowing } from './teach.js';

/** One turn of a lesson, and the puzzle just before it. */
export interface PlannedTurn {
  readonly step: TaughtStep;
  /** How many of the lesson's turns come before its step, and before the next. */
  readonly first: number;
  readonly end: number;
  readonly part: StepPart;
  /** Its number in the part, from 0. */
  readonly index: number;
  readonly turn: Turn;
  readonly notation: string;
  readonly pose: Pose;
}

/** A lesson as one path of turns, along which a puzzle can be found again. It grows as it is worked out. */
export class Plan {
  readonly method: Method;
  readonly turns: PlannedTurn[] = [];
  /** The facelets before each turn, and after the last. */
  readonly states: string[];
  isWhole = false;
  /** Why it ends short of solved. */
  failure = '';

  constructor(method: Method, facelets: string) {
    this.method = method;
    this.states = [facelets];
  }

  async workOut(signal: AbortSignal, onGrown: () => void): Promise<void> {
    try {
      const start = poseShowing(this.method.puzzle, this.states[0]);
      for await (const step of lessonFor(this.method, start, signal)) {
        this.#add(step);
        onGrown();
      }
    } catch (error) {
      this.failure = (error as Error).message;
    }
    this.isWhole = true;
    onGrown();
  }

  #add(step: TaughtStep): void {
    const { puzzle } = this.method;
    const first = this.turns.length;
    const end = first + step.parts.flatMap(({ motion }) => motion.turns).length;
    let pose = step.start;
    for (const part of step.parts) {
      for (const [index, turn] of part.motion.turns.entries()) {
        const notation = printTurn(puzzle, turn);
        this.turns.push({ step, first, end, part, index, turn, notation, pose });
        pose = new Motion(puzzle, [turn]).after(pose);
        this.states.push(faceletsOf(pose));
      }
    }
  }

  /** How many turns are done where a puzzle looks so, or nothing off the path. A state can come twice, so the nearest counts. */
  placeOf(pose: Pose, done: number): number | undefined {
    const facelets = faceletsOf(pose);
    return this.states
      .flatMap((state, index) => (state === facelets ? index : []))
      .sort((a, b) => Math.abs(a - done - 0.1) - Math.abs(b - done - 0.1))[0];
  }

  /** What is left of a double turn, on a puzzle where half of it is made. */
  restOf(pose: Pose, { turn, pose: before }: PlannedTurn): Turn | undefined {
    const { puzzle } = pose;
    if (Math.abs(turn.amount) !== 2) return;
    return [1, -1]
      .filter((amount) => (2 * amount - turn.amount) % puzzle.solid.sides === 0)
      .map((amount) => ({ ...turn, amount }))
      .find((half) => faceletsOf(new Motion(puzzle, [half]).after(before)) === faceletsOf(pose));
  }

  /** Whether a step has been done by some other route, or another that the stage would take as well. */
  isDoneBy(pose: Pose, { step, end }: PlannedTurn): boolean {
    const { stage, start, parts } = step;
    const turnsLayers = parts.some(({ motion }) => motion.length);
    if (turnsLayers && this.#holdShowing(pose, this.states[end]) !== undefined) return true;
    return tasksOf(stage, start).some(({ target }) => isMet(target, pose));
  }

  /** The first stage before a step's that no longer holds. */
  brokenBy(pose: Pose, { step }: PlannedTurn): MethodStage | undefined {
    const { stages } = this.method;
    return stages.slice(0, stages.indexOf(step.stage)).find(({ after }) => !isMet(after, pose));
  }

  /** The latest place in a history at which the puzzle was as at the start of a step, or at a turn of it. */
  wayBack(
    journal: ReadonlyJournal,
    first: number,
    last: number,
  ): { position: bigint; hold: Hold } | undefined {
    const { puzzle, history } = journal;
    const pose = { puzzle, stickers: journal.stickers.slice(), hold: journal.hold };
    let { position } = history;
    const steps = history.route(position, position > MAX_WALK ? position - MAX_WALK : 0n) ?? [];
    const states = this.states.slice(first, last + 1).reverse();
    for (const step of [undefined, ...steps]) {
      if (step) {
        takeStep(puzzle, pose.stickers, step);
        position--;
      }
      const looks = puzzle.solid.allRotations.map((hold) => faceletsOf({ ...pose, hold }));
      const state = states.find((state) => looks.includes(state));
      if (state) return { position, hold: puzzle.solid.allRotations[looks.indexOf(state)] };
    }
  }

  #holdShowing({ puzzle, stickers }: Pose, facelets: string): Hold | undefined {
    return puzzle.solid.allRotations.find(
      (hold) => faceletsOf({ puzzle, stickers, hold }) === facelets,
    );
  }
}
