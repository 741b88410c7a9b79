import { range } from '../../core/math/numbers.js';
import type { Arrangement, Puzzle } from '../../core/puzzle/puzzle.js';
import { nearestHome } from '../orientation.js';
import { solverInRounds } from '../rounds.js';
import type { Round } from '../rounds.js';
import { turnsIn } from '../stage.js';
import type { SolutionStage } from '../stage.js';
import { inLevels } from '../staged/in-worker.js';
import { corners } from '../staged/levels.js';

/** One search with U, R and F. The corner that they don't move sets the orientation in which the cube ends. */
function stages(puzzle: Puzzle, stickers: Arrangement, round: Round): Promise<SolutionStage[]> {
  const turned = range(3).flatMap((face) => puzzle.layerSlots(face, 0));
  const still = range(puzzle.stickerCount).filter((slot) => !turned.includes(slot));
  return inLevels(puzzle, nearestHome(puzzle, stickers, still), corners(range(3)), round);
}

/** The 2x2x2. Its answer is always a shortest one. */
export const solver = solverInRounds({
  stages,
  shortest: async (...question) => turnsIn(await stages(...question)),
});
