import { apparentRotation } from '../../core/puzzle/apparent-hold.js';
import type { Hold } from '../../core/puzzle/hold.js';
import { setUpSolved } from '../../journal/set-up-solved.js';
import { parseAlg } from '../../text/notation/parse.js';
import { algGroup } from '../../text/rbk/alg-group.js';
import { Command } from '../store/command.js';
import { journalToTurn } from '../store/shown-cube.js';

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
