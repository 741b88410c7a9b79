/** How outlines lie and move. Distances are in edges of the cube, so they hold at any range. */
import { range } from '../../core/math/numbers.js';
import { middle } from '../../core/math/vector.js';
import type { Point } from '../../core/math/vector.js';
import { facesOf } from '../outline/grid.js';
import type { Outline } from '../outline/grid.js';

/** A face that is narrowed to this share is about 39° from square on. In a corner view each is at 0.58. */
const SQUARE_ON = 0.78;
/** The least share of a corner view that each of its faces must have. */
const THINNEST_FACE = 0.1;

/** A face's mean sides, across and down. */
function sidesOf({ corners: [a, b, c, d] }: Outline): [Point, Point] {
  return [
    [(b[0] - a[0] + c[0] - d[0]) / 2, (b[1] - a[1] + c[1] - d[1]) / 2],
    [(d[0] - a[0] + c[0] - b[0]) / 2, (d[1] - a[1] + c[1] - b[1]) / 2],
  ];
}

function areaOf(face: Outline): number {
  const [across, down] = sidesOf(face);
  return across[0] * down[1] - across[1] * down[0];
}

/** The cube's longest edge, in pixels. */
const edgeOf = (outline: Outline): number =>
  Math.max(...facesOf(outline).flatMap((face) => sidesOf(face).map((side) => Math.hypot(...side))));

/** An outline's corners in each order that they can be given in. */
function ordersOf({ corners }: Outline): Point[][] {
  const from = (ring: readonly Point[], first: number): Point[] => [
    ...ring.slice(first),
    ...ring.slice(0, first),
  ];
  return corners.length === 4
    ? range(4).map((first) => from(corners, first))
    : [0, 2, 4].map((first) => [corners[0], ...from(corners.slice(1), first)]);
}

/** How far the corners of one outline are from those of another, as a root mean square. */
export function distanceBetween(first: Outline, second: Outline): number {
  const { size, corners } = first;
  if (size !== second.size || corners.length !== second.corners.length) return Infinity;
  const squares = ordersOf(second).map((order) =>
    order.reduce((sum, [x, y], i) => sum + (x - corners[i][0]) ** 2 + (y - corners[i][1]) ** 2, 0),
  );
  return Math.sqrt(Math.min(...squares) / corners.length) / edgeOf(first);
}

/** The same, leaving out where the cube is and how near. What remains comes of turning it. */
export const turnBetween = (first: Outline, second: Outline): number =>
  distanceBetween(centered(first), centered(second));

function centered(outline: Outline): Outline {
  const [[midX, midY], edge] = [middle(outline.corners), edgeOf(outline)];
  const corners = outline.corners.map(([x, y]): Point => [(x - midX) / edge, (y - midY) / edge]);
  return { size: outline.size, corners };
}

/** Whether the cube is between two views: one face seen at a slant, or three of which one is a sliver. */
export function isHalfTurned(outline: Outline): boolean {
  const areas = facesOf(outline).map(areaOf);
  if (areas.length > 1)
    return Math.min(...areas) < THINNEST_FACE * (areas[0] + areas[1] + areas[2]);
  // For a square that is narrowed to the share r in any direction, this is 2r / (1 + r²).
  const [across, down] = sidesOf(outline).map((side) => Math.hypot(...side));
  const squareness = (2 * areas[0]) / (across ** 2 + down ** 2);
  return squareness < (2 * SQUARE_ON) / (1 + SQUARE_ON ** 2);
}
