import { range } from '../math/numbers.js';
import { printable } from '../text/quote.js';
import { ARROWS, CUBE, EDGES, FURTHER, PLACES, solvedCubies } from './cubie.js';
import type { Cubies } from './cubie.js';

export const CENTERS = range(6).map((face) => face * 9 + 4);

/** Names symbols by colour where all are colour letters, and otherwise as they are. */
export function namer(symbols: readonly string[]): (symbol: string) => string {
  const { colorLetters, colorNames } = CUBE.shape;
  const colorOf = (symbol: string): string =>
    colorNames[colorLetters.indexOf(symbol.toLowerCase())];
  const areColors = CENTERS.every((slot) => colorOf(symbols[slot]));
  return (symbol) => (areColors && colorOf(symbol)) || printable(symbol);
}

/** For each place, what can lie in it: a value as in `Cubies`, and the colours that it shows. */
export const FILLINGS = PLACES.map((slots, place) =>
  range(ARROWS * 4)
    .filter((value) => value < EDGES * 4 === place < EDGES && (value & 3) < slots.length)
    .map((value) => ({ value, shown: slots.map((_, i) => faceShown(value, i)) })),
);

/** What lies in a place, as `Cubies` would hold it, given each slot's face. -1 if no piece looks so. */
export function pieceIn(faces: ArrayLike<number>, place: number): number {
  const filling = FILLINGS[place].find(({ shown }) =>
    PLACES[place].every((slot, i) => faces[slot] === shown[i]),
  );
  return filling?.value ?? -1;
}

/** For each slot, the face whose centre has the same symbol, or -1. */
export function facesOf(symbols: readonly string[]): number[] {
  const centers = CENTERS.map((slot) => symbols[slot]);
  return symbols.map((symbol) => centers.indexOf(symbol));
}

/** The pieces of a cube in which every piece exists. */
export function toCubies(faces: ArrayLike<number>, arrows: readonly number[] = []): Cubies {
  const cubies = solvedCubies();
  PLACES.forEach((_, place) => (cubies[place] = pieceIn(faces, place)));
  cubies.set(arrows, ARROWS);
  return cubies;
}

/** The face whose colour a place's i-th slot shows, when the place holds `value`. */
function faceShown(value: number, i: number): number {
  const sticker = FURTHER[value * 4 + i];
  return CUBE.faceOf(PLACES[sticker >> 2][sticker & 3]);
}

/** For each slot, the face whose colour it shows. */
export function toFaces(cubies: Cubies): number[] {
  const faces = range(54).map((slot) => CUBE.faceOf(slot));
  PLACES.forEach((slots, place) =>
    slots.forEach((slot, i) => (faces[slot] = faceShown(cubies[place], i))),
  );
  return faces;
}
