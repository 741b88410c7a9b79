import type { SolveReview } from './types.js';
import type { Scheme } from '../core/puzzle/scheme.js';
import { colorOf } from '../core/puzzle/describe.js';
import { withColorsNamed } from '../core/puzzle/real-colors.js';

/** The name of a method's stage or case, in the colours of a solve: on red, "The white layer" is "The red layer". */
export function recoloredName(
  { start: { puzzle }, base }: SolveReview,
  name: string,
  scheme?: Scheme,
): string {
  return withColorsNamed(name, puzzle, (face) =>
    colorOf(puzzle, puzzle.solid.rotateFace(base, face), scheme),
  );
}
