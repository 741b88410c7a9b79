import { coreOf } from '../core.js';
import { nearTurns } from '../near/in-worker.js';
import { oriented } from '../orientation.js';
import { solverInRounds } from '../rounds.js';
import { inLevels } from './in-worker.js';
import { KILOMINX, MEGAMINX } from './levels.js';

/** The megaminx and the dodecaminx-2. */
export const solver = solverInRounds({
  shortest: nearTurns,
  stages(puzzle, given, round) {
    const size = puzzle.size % 2 ? 3 : 2;
    const stickers = coreOf(puzzle, oriented(puzzle, given), size);
    return inLevels(puzzle, stickers, size === 3 ? MEGAMINX : KILOMINX, round);
  },
  polishEffort: ({ size }) => (size === 2 ? 4 : 1),
});
