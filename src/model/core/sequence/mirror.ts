import type { Puzzle } from '../puzzle/puzzle.js';
import type { Turn } from '../puzzle/shape.js';
import { dot } from '../math/vector.js';
import { best, range } from '../math/numbers.js';

/** A turn as a mirror between left and right shows it: `R` is `L'`, and `U` is `U'`. */
export function mirrorTurn({ solid }: Puzzle, { face, from, to, amount }: Turn): Turn {
  const [x, y, z] = solid.normals[face];
  const image = best(range(solid.faces), (other) => dot(solid.normals[other], [-x, y, z]));
  return { face: image, from, to, amount: -amount };
}
