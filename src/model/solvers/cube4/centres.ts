import { range } from '../../core/math/numbers.js';
import { bitCount } from '../../core/math/bits.js';
import type { Arrangement } from '../../core/puzzle/puzzle.js';
import { B, bitsWhere, CENTRES, D, F, FIRST_MOVES, L } from './moves.js';
import { movedSet, PUZZLE, R, setMoves, TURNS, U } from './moves.js';

/** A set of centres has a byte for each axis. */
const SLOTS = [U, D, F, B, R, L].flatMap((face) =>
  CENTRES.places.flat().filter((slot) => PUZZLE.faceOf(slot) === face),
);
export const CENTRE_MOVES = setMoves(SLOTS);
export const ON_SIDES = 0xff0000;
const UNKNOWN = 255;

/** The places of the centres that have some faces' colours. */
export const centresOf = (stickers: Arrangement, faces: readonly number[]): number =>
  bitsWhere(SLOTS, (slot) => faces.includes(PUZZLE.faceOf(stickers[slot])));

/** A breadth-first search. Once most states are known, it is quicker to look from the others. */
function distancesTo(
  goals: readonly number[],
  size: number,
  moves: readonly number[],
  next: (state: number, move: number) => number,
): Uint8Array {
  const table = new Uint8Array(size).fill(UNKNOWN);
  for (const goal of goals) table[goal] = 0;
  for (let depth = 0, known = 0, before = -1; known > before; depth++) {
    const isBackwards = (before = known) > size / 4;
    const from = isBackwards ? UNKNOWN : depth;
    for (let state = 0; state < size; state++) {
      if (table[state] !== from) continue;
      for (let i = 0; i < moves.length; i++) {
        const other = next(state, moves[i]);
        if (table[other] !== (isBackwards ? depth : UNKNOWN)) continue;
        table[isBackwards ? state : other] = depth + 1;
        known++;
        if (isBackwards) break;
      }
    }
  }
  return table;
}

/** How far each set of eight centres is from the left and right faces. */
export class SideTable {
  /** A set's number is the sum of one entry for each of its halves. */
  readonly #lows = new Int32Array(4096);
  readonly #highs = new Int32Array(4096);
  readonly #distances: Uint8Array;

  constructor() {
    const bySize = range(13).map((): number[] => []);
    for (let low = 0; low < 4096; low++) this.#lows[low] = bySize[bitCount(low)].push(low) - 1;
    const sets: number[] = [];
    for (let high = 0; high < 4096; high++) {
      this.#highs[high] = sets.length;
      for (const low of bySize[8 - bitCount(high)] ?? []) sets.push((high << 12) | low);
    }
    this.#distances = distancesTo([this.#number(ON_SIDES)], sets.length, FIRST_MOVES, (i, move) =>
      this.#number(movedSet(CENTRE_MOVES, sets[i], move)),
    );
  }

  distance(set: number): number {
    return this.#distances[this.#number(set)];
  }

  #number(set: number): number {
    return this.#highs[set >> 12] + this.#lows[set & 4095];
  }
}

/** All that some moves make of some values, numbered, with the number after each move at `number * 27 + move`. */
export function closure(
  starts: readonly number[],
  moves: readonly number[],
  after: (value: number, move: number) => number,
): { numbers: Map<number, number>; next: Uint16Array } {
  const numbers = new Map([...new Set(starts)].map((value, i) => [value, i]));
  const next: number[] = [];
  for (const [value] of numbers) {
    const row = TURNS.map(() => 0);
    for (const move of moves) {
      const other = after(value, move);
      if (!numbers.has(other)) numbers.set(other, numbers.size);
      row[move] = numbers.get(other) ?? 0;
    }
    next.push(...row);
  }
  return { numbers, next: Uint16Array.from(next) };
}

/**
 * Distances for moves that keep the left and right centres apart from the others. A state is a set of
 * centres, and a parity in bit 24. Its ring is the part round the other four faces, and its sides the rest.
 */
export class CentreTable {
  readonly rings: Uint16Array;
  readonly sides: Uint16Array;
  /** At `ring * width + sides`. */
  readonly distances: Uint8Array;
  readonly width: number;
  readonly #ringNumbers: Map<number, number>;
  readonly #sideNumbers: Map<number, number>;

  /** @param parities For each move, 1 if it changes the parity. */
  constructor(goals: readonly number[], moves: readonly number[], parities: readonly number[]) {
    const rings = closure(
      goals.map((goal) => goal & 0xffff),
      moves,
      (set, move) => movedSet(CENTRE_MOVES, set, move),
    );
    const sides = closure(
      goals.map((goal) => goal & ~0xffff),
      moves,
      (set, move) => movedSet(CENTRE_MOVES, set, move) | (((set >> 24) ^ parities[move]) << 24),
    );
    const width = (this.width = sides.numbers.size);
    this.#ringNumbers = rings.numbers;
    this.#sideNumbers = sides.numbers;
    const ringMoves = (this.rings = rings.next);
    const sideMoves = (this.sides = sides.next);
    this.distances = distancesTo(
      goals.map((goal) => this.ringOf(goal) * width + this.sidesOf(goal)),
      rings.numbers.size * width,
      moves,
      (state, move) =>
        ringMoves[((state / width) | 0) * 27 + move] * width +
        sideMoves[(state % width) * 27 + move],
    );
  }

  ringOf(state: number): number {
    return this.#ringNumbers.get(state & 0xffff) ?? 0;
  }

  sidesOf(state: number): number {
    return this.#sideNumbers.get(state & ~0xffff) ?? 0;
  }

  distance(state: number): number {
    return this.distances[this.ringOf(state) * this.width + this.sidesOf(state)];
  }
}
