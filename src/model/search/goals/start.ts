import type { Hold, Pose } from '../../core/puzzle/hold.js';
import type { Arrangement } from '../../core/puzzle/puzzle.js';
import { run } from '../../core/sequence/effect.js';
import { parseAlg } from '../../text/notation/parse.js';
import { positionOf } from '../groups/points.js';
import type { PiecePositions } from '../jobs.js';

/** A puzzle's stickers as it is held, each numbered by its slot on one that is solved and held in `home`. */
export function inSpace({ puzzle, stickers, hold }: Pose, home: Hold): Arrangement {
  const homeSlots = puzzle.slotMap(puzzle.solid.invert(home));
  return puzzle.slotMap(hold).map((own) => homeSlots[stickers[own]]);
}

/**
 * Has the engine, which knows nothing of the search, do some standard notation. The function that it
 * returns says where the pieces then are, each numbered by where it belongs in a hold.
 */
export function positionsAfter(pose: Pose, alg: string): (home: Hold) => PiecePositions {
  const { puzzle } = pose;
  const stickers = inSpace(pose, 0);
  run(puzzle, stickers, parseAlg(puzzle, alg));
  return (home) => positionOf(puzzle, inSpace({ puzzle, stickers, hold: 0 }, home));
}
