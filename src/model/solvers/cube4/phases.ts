import { inSpace } from '../../search/goals/start.js';
import { range } from '../../core/math/numbers.js';
import { bitCount } from '../../core/math/bits.js';
import type { Hold } from '../../core/puzzle/hold.js';
import type { Arrangement } from '../../core/puzzle/puzzle.js';
import { CENTRE_MOVES, centresOf, CentreTable, closure, ON_SIDES, SideTable } from './centres.js';
import { afterMoves, CORNERS, D, F, FIRST_MOVES, followersAmong } from './moves.js';
import { inverseOf, L, movedSet, NO_MOVE, parityIn, PUZZLE, R } from './moves.js';
import { SECOND_MOVES, THIRD_MOVES, U, WINGS } from './moves.js';
import { FAR, movePairing, pairingDistance } from './pairing-table.js';
import { edgeParity, FIRST_PLACES, pairingOf, WING_MOVES, wingSets } from './wings.js';

/** Is given the moves that complete a phase, in an array that is then reused. Returns whether to end the search. */
export type OnFound = (moves: Uint8Array) => boolean;

/** A search from one state. It is given a length, and says whether it was ended. */
export interface PhaseStart {
  /** A lower bound on the length of the phase. */
  readonly distance: number;
  search(length: number, onFound: OnFound): boolean;
}

const MAX_LENGTH = 30;
const path = new Uint8Array(MAX_LENGTH);
const [FIRST_FOLLOWERS, SECOND_FOLLOWERS, THIRD_FOLLOWERS] = [
  FIRST_MOVES,
  SECOND_MOVES,
  THIRD_MOVES,
].map(followersAmong);
const paritiesOf = (parity: (stickers: Arrangement) => number): number[] =>
  FIRST_MOVES.map((move) => parity(afterMoves(PUZZLE.solved(), [move])));
const homes = (test: (image: (face: number) => number) => boolean): Hold[] =>
  PUZZLE.solid.allRotations.filter((home) => test((face) => PUZZLE.solid.rotateFace(home, face)));
/** The same cube, to be solved in another orientation. */
const relabelled = (stickers: Arrangement, home: Hold): Arrangement =>
  inSpace({ puzzle: PUZZLE, stickers, hold: 0 }, home);

/**
 * The index of the last move that turns the same layers as the i-th. Those moves are one move apart, so when
 * one leads two moves too far from the goal, the search skips them all.
 */
function lastOfBlock(moves: Uint8Array, i: number): number {
  while (i + 1 < moves.length && moves[i + 1] - moves[i] < 3 - (moves[i] % 3)) i++;
  return i;
}

/** Brings the left and right centres to those faces. */
export class FirstPhase {
  readonly #table = new SideTable();

  from(stickers: Arrangement): PhaseStart {
    const set = centresOf(stickers, [R, L]);
    return {
      distance: this.#table.distance(set),
      search: (length, onFound) => this.#search(set, 0, length, NO_MOVE, onFound),
    };
  }

  #search(set: number, depth: number, left: number, last: number, onFound: OnFound): boolean {
    if (!left) return onFound(path.subarray(0, depth));
    const moves = FIRST_FOLLOWERS[last];
    for (let i = 0; i < moves.length; i++) {
      const next = movedSet(CENTRE_MOVES, set, moves[i]);
      // A path that passes through the goal is a shorter phase, with the first moves of the next one.
      if (this.#table.distance(next) >= left || (next === ON_SIDES && left > 1)) continue;
      path[depth] = moves[i];
      if (this.#search(next, depth + 1, left - 1, moves[i], onFound)) return true;
    }
    return false;
  }
}

const wingParity = (stickers: Arrangement): number => parityIn(WINGS, stickers);
const WING_PARITIES = paritiesOf(wingParity);

/** Brings the other centres to their axes, parts the wings of each edge, and leaves no edge flipped on its own. */
export class SecondPhase {
  readonly #table: CentreTable;
  #wings = wingSets(PUZZLE.solved());

  constructor() {
    const right = centresOf(PUZZLE.solved(), [R]);
    const sides = closure([right], THIRD_MOVES, (set, move) => movedSet(CENTRE_MOVES, set, move));
    const goals = [...sides.numbers.keys()].flatMap((set) => [set | 0xff, set | 0xff00]);
    this.#table = new CentreTable(goals, SECOND_MOVES, WING_PARITIES);
  }

  /** Gives a lower bound on this phase's length after some moves of the first phase, without turning the stickers. */
  estimator(stickers: Arrangement): (moves: Uint8Array) => number {
    const start = centresOf(stickers, [U, D, R]);
    const startParity = wingParity(stickers);
    return (moves) => {
      let [set, parity] = [start, startParity];
      for (let i = 0; i < moves.length; i++) {
        set = movedSet(CENTRE_MOVES, set, moves[i]);
        parity ^= WING_PARITIES[moves[i]];
      }
      return this.#table.distance(set | (parity << 24));
    };
  }

  from(stickers: Arrangement, last: number): PhaseStart {
    const table = this.#table;
    const state = centresOf(stickers, [U, D, R]) | (wingParity(stickers) << 24);
    const wings = wingSets(stickers);
    return {
      distance: table.distance(state),
      search: (length, onFound) => {
        this.#wings = wings;
        return this.#search(table.ringOf(state), table.sidesOf(state), 0, length, last, onFound);
      },
    };
  }

  #search(
    ring: number,
    side: number,
    depth: number,
    left: number,
    last: number,
    onFound: OnFound,
  ): boolean {
    if (!left) return this.#partsWings(depth) && onFound(path.subarray(0, depth));
    const { rings, sides, distances, width } = this.#table;
    const moves = left > 1 ? SECOND_FOLLOWERS[last] : SECOND_ENDINGS[last];
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      const nextRing = rings[ring * 27 + move];
      const nextSide = sides[side * 27 + move];
      const away = distances[nextRing * width + nextSide];
      if (away > left) i = lastOfBlock(moves, i);
      if (away >= left) continue;
      path[depth] = move;
      if (this.#search(nextRing, nextSide, depth + 1, left - 1, move, onFound)) return true;
    }
    return false;
  }

  /** Whether the path leaves each edge with one wing in a first place, and an even number flipped. About one path in 1,320 does. */
  #partsWings(length: number): boolean {
    const { pairs, firsts } = this.#wings;
    let places = FIRST_PLACES;
    for (let i = length - 1; i >= 0; i--) places = movedSet(WING_MOVES, places, inverseOf(path[i]));
    for (let edge = 0; edge < 12; edge++) if (!(places & pairs[edge])) return false;
    return bitCount(places & firsts) % 2 === 0;
  }
}

/** The second phase never ends with one of the third phase's moves, since it would be complete without that move. */
const SECOND_ENDINGS = followersAmong(SECOND_MOVES.filter((move) => !THIRD_MOVES.includes(move)));

const swapParity = (stickers: Arrangement): number =>
  parityIn(CORNERS, stickers) ^ edgeParity(stickers);
const [ON_ITS_SIDE] = homes((image) => image(R) === R && image(U) === F);

/** Solves the centres and pairs the wings, with no two edges left swapped. */
export class ThirdPhase {
  readonly #table: CentreTable;
  readonly #pairingTable: Uint8Array;
  /** The pairing at each depth. */
  readonly #pairings = new Uint8Array(12 * MAX_LENGTH);

  constructor(pairingTable: Uint8Array) {
    const goals = homes((image) => range(3).every((face) => image(face) % 3 === face)).map((home) =>
      centresOf(relabelled(PUZZLE.solved(), home), [U, F, R]),
    );
    this.#table = new CentreTable(goals, THIRD_MOVES, paritiesOf(swapParity));
    this.#pairingTable = pairingTable;
  }

  from(given: Arrangement, last: number): PhaseStart {
    const table = this.#table;
    const stickers = centresOf(given, [U, D]) & 1 ? given : relabelled(given, ON_ITS_SIDE);
    const state = centresOf(stickers, [U, F, R]) | (swapParity(stickers) << 24);
    const pairing = Uint8Array.from(pairingOf(stickers));
    return {
      distance: Math.max(
        table.distance(state),
        pairingDistance(this.#pairingTable, pairing, 0, NO_MOVE),
      ),
      search: (length, onFound) => {
        this.#pairings.set(pairing);
        return this.#search(table.ringOf(state), table.sidesOf(state), 0, length, last, onFound);
      },
    };
  }

  #search(
    ring: number,
    side: number,
    depth: number,
    left: number,
    last: number,
    onFound: OnFound,
  ): boolean {
    if (!left) return onFound(path.subarray(0, depth));
    const { rings, sides, distances, width } = this.#table;
    const pairings = this.#pairings;
    const moves = THIRD_FOLLOWERS[last];
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      const nextRing = rings[ring * 27 + move];
      const nextSide = sides[side * 27 + move];
      let away = distances[nextRing * width + nextSide];
      if (away < left && left <= FAR)
        away = pairingDistance(this.#pairingTable, pairings, 12 * depth, move);
      if (away > left) i = lastOfBlock(moves, i);
      if (away >= left) continue;
      path[depth] = move;
      movePairing(pairings, 12 * depth, 12 * depth + 12, move);
      if (this.#search(nextRing, nextSide, depth + 1, left - 1, move, onFound)) return true;
    }
    return false;
  }
}
