import { isSolved } from '../../core/puzzle/hold.js';
import { lessonOf, setLesson } from '../lessons/feature.js';
import { tutorFeature } from '../lessons/tutor.js';
import { Command } from '../store/command.js';
import type { Work } from '../store/workspace.js';
import { amendAttempt, attemptShown, finish, miss, practiceFeature } from './feature.js';
import { journalAt, leadsOn } from './own-cube.js';
import type { Drill } from './state.js';

/** The commands of practice. `practise` begins an attempt, and hints and leaving are those of its lesson. */

export const chooseDrill = (drill: Drill): Command =>
  new Command(({ work }) => practiceFeature.set(work, { drill }));

/** For a real cube. On screen, the first turn starts it. */
export const startClock = (): Command =>
  new Command((draft) => {
    const attempt = attemptShown(draft.work);
    if (attempt && attempt.startedAt === undefined)
      amendAttempt(draft, { startedAt: tutorFeature.of(draft.work).now() });
  });

/** Done, on a real cube. A cube that is turned on screen has to reach the goal. */
export const stopClock = (): Command =>
  new Command((draft) => {
    const attempt = attemptShown(draft.work);
    if (attempt?.startedAt !== undefined && !attempt.isTurned) finish(draft);
  });

/** I didn't know it. */
export const giveUp = (): Command =>
  new Command((draft) => {
    const lesson = lessonOf(draft.work);
    if (!lesson || !attemptShown(draft.work)) return;
    miss(draft, lesson);
    finish(draft);
  });

/** Whether practice has taken the place of a cube that is worth going back to. */
export function hasOwnCube(work: Work): boolean {
  const { own } = practiceFeature.of(work);
  return !!own && leadsOn(work.journal, own) && !isSolved(journalAt(work.journal, own.position));
}

export const backToMyCube = (): Command =>
  new Command(({ work }) => {
    const { own } = practiceFeature.of(work);
    if (!own || !hasOwnCube(work)) return;
    work.journal.history.seek(own.position);
    work.journal.hold = own.hold;
    practiceFeature.set(work, { outcome: undefined });
    setLesson(work, undefined);
    return 'undo';
  });
