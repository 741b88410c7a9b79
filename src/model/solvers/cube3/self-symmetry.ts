import { range } from '../../core/math/numbers.js';
import { ALL_MOVES, faceOfMove, mayFollow, MOVE_COUNT, NO_FACE, sameCubies } from './cubie.js';
import type { Cubies, MoveArray } from './cubie.js';
import { conjugate } from './symmetry.js';
import type { Symmetry } from './symmetry.js';

/** Those of the symmetries that leave a cube as it is, in its first `to` entries. */
export function fixing(cubies: Cubies, symmetries: readonly Symmetry[], to: number): Symmetry[] {
  const out = cubies.slice();
  return symmetries.filter((symmetry) => sameCubies(conjugate(cubies, symmetry, out), cubies, to));
}

/** A bit for each first move that is worth trying: the others are the same, seen through a symmetry. */
export function distinctMoves(symmetries: readonly Symmetry[]): number {
  return ALL_MOVES.filter((move) => symmetries.every(({ moves }) => moves[move] >= move)).reduce(
    (mask, move) => mask | (1 << move),
    0,
  );
}

export const EVERY_MOVE = (1 << MOVE_COUNT) - 1;

/** By the face turned last: the moves that are worth trying next. */
export const FOLLOWERS = range(NO_FACE + 1).map(
  (last) =>
    Uint8Array.from(ALL_MOVES.filter((move) => mayFollow(faceOfMove(move), last))) as MoveArray,
);
