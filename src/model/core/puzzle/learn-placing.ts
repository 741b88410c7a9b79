/** Works out from its pieces how the colours lie on a real puzzle. */
import { best, range } from '../math/numbers.js';
import { bestPlacing, brokenCount, cluesOf } from './placings.js';
import type { Placing } from './placings.js';
import type { Puzzle } from './puzzle.js';

/** Whether each colour lies on the face of its own number. */
export const isOwn = (placing: Placing): boolean => placing.every((face, color) => face === color);

/** Each fixed centre's colour on the face that it lies on. Nothing if two centres are alike. */
export function fixedByCentres(
  { solid, pattern }: Puzzle,
  colors: readonly number[],
): Placing | undefined {
  const all = range(solid.faces);
  const centres =
    pattern.center < 0 ? [] : all.map((face) => colors[face * pattern.count + pattern.center]);
  const isRepeated = centres.some((color, face) => color >= 0 && centres.indexOf(color) < face);
  return isRepeated ? undefined : all.map((color) => centres.indexOf(color));
}

/**
 * Of the rotations of a placing: the colours' own, or else the one that leaves most of their names
 * where they usually are.
 */
export function upright(
  puzzle: Puzzle,
  placing: Placing,
  names = puzzle.shape.colorNames,
): Placing {
  const { solid, shape } = puzzle;
  const weightOf = (face: number): number =>
    face === shape.pole ? solid.faces : face === shape.front ? 1.5 : 1;
  const likeness = (faces: Placing): number =>
    isOwn(faces)
      ? Infinity
      : faces.reduce(
          (sum, face, color) =>
            sum + (names[color] === shape.colorNames[face] ? weightOf(face) : 0),
          0,
        );
  const turned = solid.allRotations.map((rotation) =>
    placing.map((face) => solid.rotateFace(rotation, face)),
  );
  // Sorted, so that a tie ends the same way from whichever rotation it began.
  return best(turned.sort(), likeness);
}

/**
 * The face that each colour belongs to, so that the pieces exist and any fixed centres lie as in some hold. It is an
 * answer with the fewest slips, turned so that it leaves most colours on the faces of their own numbers, and the pole's
 * above all. It says nothing of whether the puzzle can be solved.
 *
 * @param colors For each slot, as held, a number below that of the faces, or a negative one where it is unknown.
 * @param maxSlips How many pieces may be left that don't exist.
 */
export function learnPlacing(
  puzzle: Puzzle,
  colors: readonly number[],
  maxSlips = 0,
): number[] | undefined {
  const { solid } = puzzle;
  const clues = cluesOf(puzzle, colors);
  const fixed = fixedByCentres(puzzle, colors);
  const found = fixed && bestPlacing(puzzle, clues, fixed, maxSlips);
  if (!found) return;
  const own = range(solid.faces);
  const isOwnAsGood =
    brokenCount(puzzle, clues, own) === brokenCount(puzzle, clues, found) &&
    solid.allRotations.some((rotation) =>
      fixed.every((face, color) => face < 0 || face === solid.rotateFace(rotation, color)),
    );
  return isOwnAsGood ? own : [...upright(puzzle, found)];
}
