import { best, range } from '../core/math/numbers.js';
import { apparentRotation } from '../core/puzzle/apparent-hold.js';
import { pieceAt } from '../core/puzzle/pieces.js';
import type { Arrangement, Puzzle } from '../core/puzzle/puzzle.js';
import { inSpace } from '../search/goals/start.js';

/** Which way round a puzzle is to lie when it is solved. A solver is given stickers that are numbered for that. */

/** The stickers, numbered for the solved puzzle that has the most colours right in some slots. */
export function nearestHome(
  puzzle: Puzzle,
  stickers: Arrangement,
  slots: readonly number[],
): Arrangement {
  const options = puzzle.solid.allRotations.map((home) => {
    const own = inSpace({ puzzle, stickers, hold: 0 }, home);
    const right = slots.filter((slot) => puzzle.faceOf(own[slot]) === puzzle.faceOf(slot));
    return { own, right: right.length };
  });
  return best(options, ({ right }) => right).own;
}

/** The stickers, numbered for the orientation that the core sets. An even cube has none, and goes by its centres. */
export function oriented(puzzle: Puzzle, stickers: Arrangement): Arrangement {
  if (puzzle.lastLayer % 2) {
    const centres = range(puzzle.stickerCount).filter((slot) => pieceAt(puzzle, slot).length === 1);
    return nearestHome(puzzle, stickers, centres);
  }
  const home = puzzle.solid.invert(apparentRotation(puzzle, stickers));
  return inSpace({ puzzle, stickers, hold: 0 }, home);
}
