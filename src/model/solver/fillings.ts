import { range } from '../puzzle/vector.js';
import { ARROWS, EDGES, PLACES } from './cubie.js';
import { faceShown } from './facelets.js';

/** For each place, what can lie in it: a value as in `Cubies`, and the colours that it shows. */
export const FILLINGS = PLACES.map((slots, place) =>
  range(ARROWS * 4)
    .filter((value) => value < EDGES * 4 === place < EDGES && (value & 3) < slots.length)
    .map((value) => ({ value, shown: slots.map((_, i) => faceShown(value, i)) })),
);
