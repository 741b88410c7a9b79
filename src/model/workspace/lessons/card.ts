import type { Scheme } from '../../core/puzzle/scheme.js';
import type { Pose } from '../../core/puzzle/hold.js';
import { lessonMessages } from '../../messages/en/lessons.js';
import { teachingMessages } from '../../messages/en/teaching.js';
import type { Message } from '../../messages/message.js';
import { isUnderway, stageBroken } from '../../teaching/achievement.js';
import type { MethodStage } from '../../teaching/method.js';
import type { PlannedTurn } from '../../teaching/plan.js';
import { lengthOf } from '../../teaching/step.js';
import type { TaughtStep } from '../../teaching/step.js';
import { printTurn } from '../../text/notation/print.js';
import type { Course } from './course.js';
import { HINTS } from './lesson.js';
import { inRealColors } from '../../core/puzzle/real-colors.js';

/** What a lesson tells about its present step. It holds only what is true of the cube as it is now. */
export interface Card {
  readonly step: TaughtStep;
  /** The stages since the last turn that needed none. */
  readonly skipped: readonly MethodStage[];
  /** Whether the learner's own turns have left every way that the step's words allow. */
  readonly isAstray: boolean;
  /** An earlier stage that the learner's own turns have broken. */
  readonly broken?: MethodStage;
  /** What to look for. */
  readonly look: readonly Message[];
  /** Why these turns, once that is told. A case also has the pose that it is lined up in. */
  readonly sequence?: {
    readonly why: Message;
    readonly linedUp?: Pose;
    /** Each use of a guided step, with its hold. */
    readonly instructions: readonly Message[];
  };
  /** The step's turns in standard notation, and the index of the next. Of a guided step, only the present part's. */
  readonly notation: readonly string[];
  readonly next: number;
}

/** A step without pieces in hand has no first hint. */
const hintsGiven = ({ lesson }: Course, { inHand }: TaughtStep): number =>
  Math.max(lesson.hints, inHand.length ? 0 : HINTS.piece);

/** Whether what a step says of its sequence is still true. */
const sequenceHolds = ({ journal, isOnPath }: Course, step: TaughtStep): boolean =>
  isOnPath || isUnderway(step, journal);

/** The number of the next hint, if there is one that is true of the cube. */
export function nextHintOf(course: Course): number | undefined {
  const { lesson, planned, isOnPath } = course;
  if (!planned || lesson.phase !== 'try') return;
  const hint = hintsGiven(course, planned.step) + 1;
  if (hint === HINTS.piece) return hint;
  if (hint === HINTS.sequence) return sequenceHolds(course, planned.step) ? hint : undefined;
  return hint === HINTS.turns && isOnPath ? hint : undefined;
}

/** The step's own words say where the piece lay at its start. */
function lookOf(
  { journal, lesson, isOnPath, rest }: Course,
  { step, first }: PlannedTurn,
  scheme?: Scheme,
): readonly Message[] {
  if (lesson.done === first && isOnPath && !rest)
    return step.look.map((look) => inRealColors(look, journal.puzzle, scheme));
  return step.inHand.length ? [lessonMessages.bringPiece()] : [];
}

/** @param scheme The colours of the learner's real cube. */
export function cardOf(course: Course, scheme?: Scheme): Card | undefined {
  const { journal, lesson, plan, planned, showsTurn } = course;
  if (!planned) return;
  const { step, first, end } = planned;
  const { stages } = plan.method;
  const turns = plan.turns.slice(first, end);
  const last = lesson.done ? plan.turns[lesson.done - 1].step.stage : step.stage;
  const holds = sequenceHolds(course, step);
  const told = { goal: 0, turns: 0, look: HINTS.sequence, try: hintsGiven(course, step) };
  const hints = showsTurn ? 0 : told[lesson.phase];
  const { linedUp } = step;
  const hasSequence = hints >= HINTS.sequence && holds && lengthOf([step]) > 0;
  const instructions = (step.instructions ?? []).map(({ holding, use }) =>
    teachingMessages.instruction({
      holding: inRealColors(holding, journal.puzzle, scheme),
      use,
    }),
  );
  const shown = step.instructions ? planned.part.motion.turns : turns.map(({ turn }) => turn);
  return {
    step,
    skipped: stages.slice(stages.indexOf(last) + 1, stages.indexOf(step.stage)),
    isAstray: !holds,
    broken: holds ? undefined : stageBroken(plan.method, step, journal),
    look: hints >= HINTS.piece ? lookOf(course, planned, scheme) : [],
    sequence: hasSequence ? { why: step.why, linedUp, instructions } : undefined,
    notation: shown.map((turn) => printTurn(journal.puzzle, turn)),
    next: step.instructions ? planned.index : lesson.done - first,
  };
}
