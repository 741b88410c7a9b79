import { best, range } from '../../core/math/numbers.js';
import type { Rotation } from '../../core/puzzle/solid.js';
import { CUBE } from '../../puzzles/cube/cube.js';

/** For each of a cube's faces, which of six colours it has. */
export type Order = readonly number[];

/** What an arrangement of the usual colours costs, by the usual face of the colour on each face. */
const COMMON: Record<string, { cost: number; isMirrored?: true }> = {
  '012345': { cost: 0 },
  '042315': { cost: 8, isMirrored: true },
  // The Japanese scheme has blue opposite white.
  '012543': { cost: 8 },
  '042513': { cost: 16, isMirrored: true },
};
const RARE = 10;
/** What it is worth that a colour has its usual letter. White goes first, and the fractions break ties. */
const WORTH = [10, 1.04, 1.08, 1.02, 1.01, 1];

export const permutations = (): number[][] =>
  range(6).reduce<number[][]>(
    (lists) =>
      lists.flatMap((list) => range(6).flatMap((i) => (list.includes(i) ? [] : [[...list, i]]))),
    [[]],
  );

/** What each face has, once the whole cube has been rotated. */
export function rotated(order: Order, rotation: Rotation): number[] {
  const moved = range(6);
  order.forEach((color, face) => (moved[CUBE.solid.rotateFace(rotation, face)] = color));
  return moved;
}

/** The rotation that brings most colours to their usual faces. */
export function homeward(names: Order): Rotation {
  const { solid } = CUBE;
  const worthOf = (rotation: Rotation): number =>
    names.reduce(
      (sum, name, face) => sum + (solid.rotateFace(rotation, face) === name ? WORTH[name] : 0),
      0,
    );
  const upright = solid.allRotations.filter((r) => !solid.rotateFace(r, names.indexOf(0)));
  return best(upright, worthOf);
}

const commonOf = (names: Order): (typeof COMMON)[string] | undefined =>
  COMMON[rotated(names, homeward(names)).join('')];

export const arrangementCost = (names: Order): number => commonOf(names)?.cost ?? RARE;

/** Whether colours lie as a common arrangement does in a mirror. */
export const isMirrored = (names: Order): boolean => !!commonOf(names)?.isMirrored;

let all: Order[] | undefined;

/** The 30 ways to put six colours on a cube. Colour 0 is on top, and the lowest of those round it on the right. */
export const arrangements = (): Order[] =>
  (all ??= permutations().filter(
    ([up, right, front, , left, back]) => !up && right < Math.min(front, left, back),
  ));
