import { describeFamily } from '../../core/puzzle/describe.js';
import { myNamesMessages as words } from '../../messages/en/finder-names.js';
import type { Message } from '../../messages/message.js';
import type { Workspace } from '../store/workspace.js';
import { ownMethodFeature } from './feature.js';
import { stagesToLearn } from './made-method.js';
import { guideTo } from './next-use.js';
import { awaitsScramble, progressIn } from './solution.js';
import type { Task } from './state.js';
import { hasEditor } from './use-method.js';
import { schemeIn } from '../store/feature.js';

/** How the last task stands. */
export interface Standing {
  readonly headline: Message;
  /** How to do a solution's next use. */
  readonly detail?: Message;
  /** The task to go on with, unless the outcome itself has the next thing to do. */
  readonly next?: Task;
}

function ofSolution({ work }: Workspace, isRunning: boolean): Standing | undefined {
  const family = describeFamily(work.journal.puzzle);
  if (awaitsScramble(work)) return { headline: words.needsScramble(family) };
  const progress = progressIn(work);
  if (!progress) return isRunning ? { headline: words.solving() } : undefined;
  const { done } = progress;
  const { length } = progress.uses;
  if (done === undefined) return { headline: words.left(family), next: 'solve' };
  if (done === length) return { headline: words.solvedIn({ length }), next: 'method' };
  if (progress.isPartway) return { headline: words.partway({ use: done + 1, length }) };
  if (isRunning) return { headline: words.shortening({ length }) };
  const headline = done ? words.played({ done, length }) : words.solution({ length });
  return { headline, detail: guideTo(work.journal, progress.uses[done], schemeIn(work)).brief };
}

function ofGaps({ work }: Workspace, isRunning: boolean): Standing | undefined {
  const { gaps } = ownMethodFeature.of(work);
  if (!gaps) return;
  if (isRunning) return { headline: words.lookingForGaps() };
  return gaps.length
    ? { headline: words.gapCount({ count: gaps.length }) }
    : { headline: words.noGaps(), next: 'method' };
}

function ofMethod(workspace: Workspace, isRunning: boolean): Standing | undefined {
  if (isRunning) return { headline: words.making() };
  const count = stagesToLearn(workspace.work).length;
  if (!count) return;
  const made = hasEditor(workspace) ? words.madeInText : words.made;
  return { headline: made({ count }) };
}

const OF_TASK = { solve: ofSolution, gaps: ofGaps, method: ofMethod };

export function standingOf(workspace: Workspace): Standing {
  const { task, running } = ownMethodFeature.of(workspace.work);
  return (task && OF_TASK[task](workspace, !!running)) ?? { headline: words.idle(), next: 'solve' };
}
