import { meets } from '../search/goals/goal.js';
import { best } from '../core/math/numbers.js';
import type { Pose } from '../core/puzzle/hold.js';
import { waysToLineUp } from './lining-up.js';
import { endOf, lengthOf } from './step.js';
import type { StepPart, TaughtStep, Task } from './step.js';
import { piecesInWords } from './words.js';

/** A person would give up on one piece long before. */
const MAX_STEPS = 24;

const LINE_UP = 'Line it up';

type Choice = Pick<TaughtStep, 'parts' | 'case' | 'why'>;

/**
 * The next step by a stage's cases: one that finishes the task, in the fewest turns, or else the first
 * whose condition is seen.
 */
function caseStep(task: Task): TaughtStep | undefined {
  const { stage, start, inHand, target } = task;
  const { puzzle } = start;
  const isDone = ({ stickers }: Pose): boolean => meets(puzzle, target.goal, stickers);
  const turnings = waysToLineUp(puzzle, stage.turns);
  const ways = waysToLineUp(puzzle, stage.spins).flatMap((spin) =>
    turnings.map((motion) => {
      const parts: StepPart[] = [
        { label: 'Get ready', motion: spin },
        { label: LINE_UP, motion },
      ];
      return { parts, pose: endOf({ start, parts }) };
    }),
  );
  const stepOf = (found: Choice): TaughtStep => ({
    ...task,
    ...found,
    look: piecesInWords(start, inHand),
    parts: found.parts.filter(({ motion }) => motion.turns.length),
  });

  const plain = ways.find(({ pose }) => isDone(pose));
  if (plain)
    return stepOf({
      parts: plain.parts,
      why: 'This needs no sequence. It only has to be lined up.',
    });
  const finishing: Choice[] = [];
  const seen: Choice[] = [];
  for (const one of stage.cases) {
    const { title, motion, when, say } = one;
    for (const way of ways) {
      if (when && !when(way.pose, inHand)) continue;
      const parts = [...way.parts, { label: title, motion }];
      const end = motion.after(way.pose);
      const last = turnings.find((turning) => isDone(turning.after(end)));
      if (last)
        finishing.push({
          case: one,
          why: say,
          parts: [...parts, { label: LINE_UP, motion: last }],
        });
      else if (when) seen.push({ case: one, why: say, parts });
    }
  }
  const choices = finishing.length
    ? finishing
    : seen.filter((other) => other.case === seen[0].case);
  return choices.length ? stepOf(best(choices, (choice) => -lengthOf([choice]))) : undefined;
}

/** The steps that do a task, or else why the cases don't. */
export function caseSteps(task: Task): TaughtStep[] | string {
  const steps: TaughtStep[] = [];
  for (let { start } = task; !meets(start.puzzle, task.target.goal, start.stickers);) {
    const step = caseStep({ ...task, start });
    if (!step)
      return steps.length
        ? `After ${steps.map((step) => step.case?.title).join(', ')}, no case fits.`
        : 'No case fits.';
    if (steps.push(step) > MAX_STEPS) return `Its cases go on for more than ${MAX_STEPS} steps.`;
    start = endOf(step);
  }
  return steps;
}
