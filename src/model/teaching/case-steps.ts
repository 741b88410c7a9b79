import { meets } from '../search/goals/goal.js';
import { best } from '../core/math/numbers.js';
import type { Pose } from '../core/puzzle/hold.js';
import { waysToLineUp } from './lining-up.js';
import { endOf, lengthOf } from './step.js';
import type { StepPart, TaughtStep, Task } from './step.js';
import { lookForPieces } from './words.js';
import { teachingMessages } from '../messages/en/teaching.js';
import type { Message } from '../messages/message.js';

/** A person would give up on one piece long before. */
const MAX_STEPS = 24;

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
        { label: teachingMessages.getReady(), motion: spin },
        { label: teachingMessages.lineUp(), motion },
      ];
      return { parts, pose: endOf({ start, parts }) };
    }),
  );
  const stepOf = (found: Choice): TaughtStep => ({
    ...task,
    ...found,
    look: lookForPieces(start, inHand),
    parts: found.parts.filter(({ motion }) => motion.turns.length),
  });

  const plain = ways.find(({ pose }) => isDone(pose));
  if (plain)
    return stepOf({
      parts: plain.parts,
      why: teachingMessages.onlyLineUp(),
    });
  const finishing: Choice[] = [];
  const seen: Choice[] = [];
  for (const one of stage.cases) {
    const { motion, when } = one;
    const [label, why] = [one.title, one.say].map((text) => teachingMessages.written({ text }));
    for (const way of ways) {
      if (when && !when(way.pose, inHand)) continue;
      const parts = [...way.parts, { label, motion }];
      const end = motion.after(way.pose);
      const last = turnings.find((turning) => isDone(turning.after(end)));
      if (last)
        finishing.push({
          case: one,
          why,
          parts: [...parts, { label: teachingMessages.lineUp(), motion: last }],
        });
      else if (when) seen.push({ case: one, why, parts });
    }
  }
  const choices = finishing.length
    ? finishing
    : seen.filter((other) => other.case === seen[0].case);
  return choices.length ? stepOf(best(choices, (choice) => -lengthOf([choice]))) : undefined;
}

/** The steps that do a task, or else why the cases don't. */
export function caseSteps(task: Task): TaughtStep[] | Message {
  const steps: TaughtStep[] = [];
  for (let { start } = task; !meets(start.puzzle, task.target.goal, start.stickers);) {
    const step = caseStep({ ...task, start });
    if (!step) {
      const titles = steps.flatMap((step) => step.case?.title ?? []);
      return steps.length ? teachingMessages.noCaseAfter({ titles }) : teachingMessages.noCase();
    }
    if (steps.push(step) > MAX_STEPS) return teachingMessages.endlessCases({ most: MAX_STEPS });
    start = endOf(step);
  }
  return steps;
}
