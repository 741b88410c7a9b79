import { parseAlg } from '../../text/notation/parse.js';
import type { Hold, Pose } from '../../core/puzzle/hold.js';
import type { Arrangement, Puzzle } from '../../core/puzzle/puzzle.js';
import { run } from '../../core/sequence/effect.js';
import type { Position } from '../jobs.js';
import { positionOf } from '../groups/points.js';

/** A puzzle's stickers as it is held, each numbered by its slot on one that is solved and held in `home`. */
export function inSpace({ puzzle, stickers, hold }: Pose, home: Hold): Arrangement {
  const homeSlots = puzzle.slotMap(puzzle.solid.invert(home));
  return puzzle.slotMap(hold).map((own) => homeSlots[stickers[own]]);
}

/** Where the engine, which knows nothing of the search, has the pieces after some standard notation. */
export function positionAfter(puzzle: Puzzle, start: Arrangement, alg: string): Position {
  const stickers = start.slice();
  run(puzzle, stickers, parseAlg(puzzle, alg));
  return positionOf(puzzle, stickers);
}
