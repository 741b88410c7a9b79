import { coverageOf } from './coverage.js';
import type { Rgb } from './picture.js';

/** A first guess at the centres of up to six faces of an odd size. */
export const guessCenters = (faces: readonly (readonly Rgb[])[]): number[] =>
  coverageOf(
    faces.map((colors) => ({
      size: Math.sqrt(colors.length),
      colors: [...colors],
      covered: colors.map(() => 0),
    })),
  ).views.map(({ faces: [face] }) => face);
