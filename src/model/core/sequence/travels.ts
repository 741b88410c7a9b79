import { range } from '../math/numbers.js';
import { arrowsOf } from '../puzzle/hold.js';
import { pieceAt } from '../puzzle/pieces.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Sequence } from './sequence.js';
import { effectOf } from './stats.js';

/** Where a sequence takes one piece: the sticker in each slot of `from` ends in the same slot of `to`. */
export interface Travel {
  readonly from: readonly number[];
  readonly to: readonly number[];
}

/** What a sequence does, piece by piece. Slots and faces are those of the puzzle's own frame. */
export interface Travels {
  /** The pieces that end in another place. */
  readonly moved: readonly Travel[];
  /** The pieces that are twisted or flipped where they lie. */
  readonly turned: readonly Travel[];
  /** For each face, how many steps clockwise its arrow turns. */
  readonly arrows: readonly number[];
}

export function travelsOf(puzzle: Puzzle, sequence: Sequence): Travels {
  const effect = effectOf(puzzle, sequence);
  const travels = range(puzzle.stickerCount)
    .map((slot) => pieceAt(puzzle, slot))
    .filter((piece) => piece[0] === Math.min(...piece) && effect[piece[0]] !== piece[0])
    .map((to) => ({ from: to.map((slot) => effect[slot]), to }));
  const isInPlace = ({ from, to }: Travel): boolean => to.includes(from[0]);
  return {
    moved: travels.filter((travel) => !isInPlace(travel)),
    turned: travels.filter(isInPlace),
    arrows: arrowsOf(puzzle, effect),
  };
}
