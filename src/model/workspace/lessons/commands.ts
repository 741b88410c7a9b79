import { setUpSolved } from '../../journal/set-up-solved.js';
import { parseAlg } from '../../text/notation/parse.js';
import { apparentRotation } from '../../core/puzzle/apparent-hold.js';
import type { Hold } from '../../core/puzzle/hold.js';
import { algGroup } from '../../text/rbk/alg-lines.js';
import { Command } from '../store/command.js';
import { journalToTurn } from '../store/shown-cube.js';
import { followFeature } from '../following/feature.js';
import { lessonFeature } from './feature.js';
import type { LessonProgress, Teaching } from './lesson.js';

/** The commands of lessons and of practice. */

/** Takes a lesson up, in place of Setup or a solution. Without one, it ends the lesson. */
export const takeLesson = (lesson?: LessonProgress): Command =>
  new Command(({ work }) => {
    lessonFeature.set(work, { lesson });
    if (!lesson) return;
    work.mode = 'turning';
    followFeature.clear(work);
  });

export const showTeaching = (teaching?: Teaching): Command =>
  new Command(({ work }) => {
    if (JSON.stringify(teaching) !== JSON.stringify(lessonFeature.of(work).teaching))
      lessonFeature.set(work, { teaching });
  });

/** Makes the puzzle solved in Setup steps, holds it so that it looks as in a hold, and runs standard notation. */
export const runFromSolved = (hold: Hold, alg: string): Command =>
  new Command((workspace) => {
    const sequence = parseAlg(workspace.work.journal.puzzle, alg);
    const journal = journalToTurn(workspace);
    const { puzzle } = journal;
    setUpSolved(journal, false);
    journal.hold = puzzle.solid.compose(
      hold,
      puzzle.solid.invert(apparentRotation(puzzle, journal.stickers)),
    );
    journal.add(algGroup(puzzle, alg, sequence, journal.hold));
    return 'move';
  });

/** Puts a painting into the history, if it is a cube, as any turn would. */
export const takeCubeIfWhole = (): Command =>
  new Command((workspace) => {
    journalToTurn(workspace);
    return 'move';
  });
