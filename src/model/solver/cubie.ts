import { cube as cubeShape } from '../puzzle/cube.js';
import { pieceAt } from '../puzzle/pieces.js';
import { puzzleOf } from '../puzzle/puzzle.js';
import type { Arrangement } from '../puzzle/puzzle.js';
import { cross, dot } from '../math/vector.js';
import { range } from '../math/numbers.js';

/**
 * A 3x3x3 by its pieces. Entries 0 to 7 are the corners' places and 8 to 19 the edges', each holding
 * `piece * 4 + k`: the piece's k-th sticker lies in the place's first slot. Entries 20 to 25 are the
 * arrows of U R F D L B.
 */
export type Cubies = Uint8Array;

export const EDGES = 8;
/** The four edges between U and D come last. */
export const SLICE = 16;
export const ARROWS = 20;
export const END = 26;

export const CUBE = puzzleOf(cubeShape, 3);

/**
 * The slots of each place: U's corners, D's, U's edges, D's, then the slice. A piece's first slot is
 * on U or D, or else on F or B, and a corner's go on clockwise.
 */
export const PLACES: readonly (readonly number[])[] = (() => {
  const normal = (slot: number): [number, number, number] => [
    ...CUBE.solid.normals[CUBE.faceOf(slot)],
  ];
  const on = (faces: number[], size: number): number[][] =>
    faces
      .flatMap((face) => range(9).map((sticker) => pieceAt(CUBE, face * 9 + sticker)))
      .filter((slots) => slots.length === size);
  const corners = on([0, 3], 3).map(([a, b, c]) =>
    dot(normal(a), cross(normal(b), normal(c))) < 0 ? [a, b, c] : [a, c, b],
  );
  return [
    ...corners,
    ...on([0, 3], 2),
    ...on([2, 5], 2).filter(([, side]) => CUBE.faceOf(side) % 3),
  ];
})();

/** At `value * 4 + k`: the sticker k further round the same piece. */
export const FURTHER = Uint8Array.from(range(ARROWS * 16), (index) => {
  const value = index >> 2;
  return (value & ~3) | (((value & 3) + (index & 3)) % (value < EDGES * 4 ? 3 : 2));
});

export const solvedCubies = (): Cubies =>
  Uint8Array.from(range(END), (i) => (i < ARROWS ? i * 4 : 0));

export const SOLVED = solvedCubies();

/** `a`, then `b`, into `out`. Only the entries `from` to `to` are written. */
export function multiply(a: Cubies, b: Cubies, out: Cubies, from = 0, to = END): Cubies {
  const pieces = to < ARROWS ? to : ARROWS;
  for (let i = from; i < pieces; i++) out[i] = FURTHER[(a[b[i] >> 2] << 2) | (b[i] & 3)];
  for (let i = ARROWS; i < to; i++) out[i] = (a[i] + b[i]) & 3;
  return out;
}

export function inverted(cubies: Cubies): Cubies {
  const out = cubies.map((turns) => -turns & 3);
  for (let i = 0; i < ARROWS; i++) {
    const sides = PLACES[i].length;
    out[cubies[i] >> 2] = i * 4 + ((sides - (cubies[i] & 3)) % sides);
  }
  return out;
}

export const sameCubies = (a: Cubies, b: Cubies, to = END): boolean => {
  for (let i = 0; i < to; i++) if (a[i] !== b[i]) return false;
  return true;
};

/** 1 if the pieces in these places are an odd number of swaps from home. */
export function parityOf(cubies: Cubies, from: number, to: number): number {
  let parity = 0;
  for (let i = from; i < to; i++)
    for (let j = from; j < i; j++) if (cubies[j] > cubies[i]) parity ^= 1;
  return parity;
}

function piecesOf(stickers: Arrangement): Cubies {
  const cubies = solvedCubies();
  PLACES.forEach(([first], place) => {
    const piece = PLACES.findIndex((slots) => slots.includes(stickers[first]));
    cubies[place] = piece * 4 + PLACES[piece].indexOf(stickers[first]);
  });
  return cubies;
}

/** A face turn: `face * 3` plus 0 for clockwise, 1 for a half turn, and 2 for counterclockwise. */
export type Move = number & { readonly brand: 'Move' };

/** Moves packed a byte each, for the searches. */
export type MoveArray = Uint8Array & Record<number, Move>;

export const MOVE_COUNT = 18;
export const ALL_MOVES: readonly Move[] = range(MOVE_COUNT) as Move[];
export const faceOfMove = (move: Move): number => (move / 3) | 0;
export const amountOfMove = (move: Move): number => [1, 2, -1][move % 3];
export const invertMoves = (moves: readonly Move[]): Move[] =>
  moves.map((move) => (move + 2 - 2 * (move % 3)) as Move).reverse();

/** What each move does, as the engine turns it. */
export const MOVES: readonly Cubies[] = ALL_MOVES.map((move) => {
  const stickers = CUBE.solved();
  CUBE.turn(stickers, faceOfMove(move), 0, 0, amountOfMove(move));
  const cubies = piecesOf(stickers);
  cubies[ARROWS + faceOfMove(move)] = (move % 3) + 1;
  return cubies;
});

/** Whether a turn of one face is worth trying after one of another: opposite faces go in one order. */
export const mayFollow = (face: number, last: number): boolean =>
  face !== last && face !== last - 3;

/** Stands for the face turned before the first. Every face may follow it. */
export const NO_FACE = 9;
