import { range } from '../math/numbers.js';
import { fillingShown } from '../puzzle/orbits.js';
import {
  ARROWS,
  CORNER_ORBIT,
  CUBE,
  cubieOf,
  EDGE_ORBIT,
  EDGES,
  PLACES,
  solvedCubies,
} from './cubie.js';
import type { Cubies } from './cubie.js';
import { centersOf } from './symbols.js';

export const CENTERS = centersOf(CUBE);

/** For each place, what can lie in it: a value as in `Cubies`, and the colours that it shows. */
export const FILLINGS = PLACES.map((_, place) =>
  (place < EDGES ? CORNER_ORBIT : EDGE_ORBIT).shown.map((shown, filling) => ({
    value: cubieOf(place, filling),
    shown,
  })),
);

/** What lies in a place, as `Cubies` would hold it, given each slot's face. -1 if no piece looks so. */
export function pieceIn(faces: ArrayLike<number>, place: number): number {
  const filling =
    place < EDGES
      ? fillingShown(CORNER_ORBIT, place, faces)
      : fillingShown(EDGE_ORBIT, place - EDGES, faces);
  return filling < 0 ? -1 : cubieOf(place, filling);
}

/** The pieces of a cube in which every piece exists. */
export function toCubies(faces: ArrayLike<number>, arrows: readonly number[] = []): Cubies {
  const cubies = solvedCubies();
  PLACES.forEach((_, place) => (cubies[place] = pieceIn(faces, place)));
  cubies.set(arrows, ARROWS);
  return cubies;
}

/** For each slot, the face whose colour it shows. */
export function toFaces(cubies: Cubies): number[] {
  const faces = range(54).map((slot) => CUBE.faceOf(slot));
  PLACES.forEach((slots, place) =>
    slots.forEach((slot, i) => {
      const home = PLACES[cubies[place] >> 2];
      faces[slot] = CUBE.faceOf(home[((cubies[place] % 4) + i) % home.length]);
    }),
  );
  return faces;
}
