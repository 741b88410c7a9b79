import type { Coordinate } from './coordinates.js';
import { MOVE_COUNT, MOVES, multiply, solvedCubies } from './cubie.js';
import type { MoveNumber } from './cubie.js';
import { conjugate, MOVE_IMAGES, PRODUCTS, SYMMETRIES } from './symmetry.js';

/** A coordinate with every value spelt out. */
export interface Plain {
  readonly coordinate: Coordinate;
  readonly size: number;
  /** At `value * 18 + move`. */
  readonly moves: Uint16Array;
  /** At `symmetry * size + value`. */
  readonly images: Uint16Array;
}

/**
 * A coordinate whose values are grouped into classes that symmetries carry onto each other. A value
 * is written `class * 16 + symmetry`, with the symmetry that takes it to the class's first member.
 */
export interface Reduced {
  readonly coordinate: Coordinate;
  readonly count: number;
  /** Each plain value in that form. */
  readonly classOf: Int32Array;
  /** At `class * 18 + move`: where the move takes the class's first member. */
  readonly moves: Int32Array;
  /** For each class, a bit for each symmetry that leaves its first member alone. */
  readonly fixers: readonly number[];
}

export function plain(
  coordinate: Coordinate,
  allowed: readonly MoveNumber[],
  symmetries: number,
): Plain {
  const { size, from, to } = coordinate;
  const moves = new Uint16Array(size * MOVE_COUNT);
  const images = new Uint16Array(size * symmetries);
  const isRepeat = (move: MoveNumber): boolean =>
    move % 3 > 0 && allowed.includes((move - 1) as MoveNumber);
  const least = allowed.filter((move) => !isRepeat(move));
  const [cubies, out] = [solvedCubies(), solvedCubies()];
  for (let value = 0; value < size; value++) {
    coordinate.set(cubies, value);
    for (let i = 0; i < least.length; i++) {
      multiply(cubies, MOVES[least[i]], out, from, to);
      moves[value * MOVE_COUNT + least[i]] = coordinate.get(out);
    }
    for (let s = 0; s < symmetries; s++) {
      images[s * size + value] = coordinate.get(conjugate(cubies, SYMMETRIES[s], out, from, to));
    }
  }
  for (const move of allowed.filter(isRepeat)) addQuarter(moves, move);
  return { coordinate, size, moves, images };
}

/** Fills in a move as the one before it and one more quarter turn. */
function addQuarter(moves: Uint16Array, move: MoveNumber): void {
  const quarter = move - (move % 3);
  for (let at: number = move; at < moves.length; at += MOVE_COUNT)
    moves[at] = moves[moves[at - 1] * MOVE_COUNT + quarter];
}

const INVERSES = SYMMETRIES.map(({ faces }) =>
  SYMMETRIES.findIndex((other) => faces.every((face, i) => other.faces[face] === i)),
);

export function reduced(
  coordinate: Coordinate,
  allowed: readonly MoveNumber[],
  symmetries: number,
): Reduced {
  const { size, from, to } = coordinate;
  const classOf = new Int32Array(size).fill(-1);
  const firsts: number[] = [];
  const fixers: number[] = [];
  const [cubies, out] = [solvedCubies(), solvedCubies()];
  for (let value = 0; value >= 0; value = classOf.indexOf(-1, value)) {
    coordinate.set(cubies, value);
    let fixing = 0;
    for (let s = symmetries - 1; s >= 0; s--) {
      const image = coordinate.get(conjugate(cubies, SYMMETRIES[s], out, from, to));
      classOf[image] = firsts.length * 16 + INVERSES[s];
      if (image === value) fixing |= 1 << s;
    }
    firsts.push(value);
    fixers.push(fixing);
  }
  const moves = new Int32Array(firsts.length * MOVE_COUNT);
  for (let index = 0; index < firsts.length; index++) {
    coordinate.set(cubies, firsts[index]);
    for (let i = 0; i < allowed.length; i++) {
      multiply(cubies, MOVES[allowed[i]], out, from, to);
      moves[index * MOVE_COUNT + allowed[i]] = classOf[coordinate.get(out)];
    }
  }
  return { coordinate, count: firsts.length, classOf, moves, fixers };
}

/** Where a move takes a reduced value. */
export function step(moves: Int32Array, value: number, move: MoveNumber): number {
  const next = moves[(value >> 4) * MOVE_COUNT + MOVE_IMAGES[(value & 15) * MOVE_COUNT + move]];
  return (next & ~15) | PRODUCTS[((value & 15) << 4) | (next & 15)];
}
