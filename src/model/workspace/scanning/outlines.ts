import { range } from '../../core/math/numbers.js';
import { between, middle, spinPoint, TAU } from '../../core/math/vector.js';
import type { Point } from '../../core/math/vector.js';
import { facesOf, isConvex } from '../../scan/outline/grid.js';
import type { Outline } from '../../scan/outline/grid.js';

/** Grids as a user places them by hand. */

type Box = { readonly width: number; readonly height: number };

export const isCornerView = ({ corners }: Outline): boolean => corners.length > 4;

/** Whether no face of a grid is folded over. */
export const isUnfolded = (grid: Outline): boolean =>
  facesOf(grid).every(({ corners }) => isConvex(corners));

/** A square, or a hexagon with its middle, that is as large as fits within some reach of a point. */
function cornersAround(center: Point, reach: number, isCorner: boolean, box: Box): Point[] {
  const [x, y] = center;
  const radius = Math.min(reach, x, y, box.width - x, box.height - y);
  const [count, first] = isCorner ? [6, TAU / 2] : [4, -TAU / 8];
  const ring = range(count).map((index): Point => {
    const [right, down] = spinPoint([0, -radius], first + (index * TAU) / count);
    return [x + right, y + down];
  });
  return isCorner ? [center, ...ring] : ring;
}

/** A grid in the middle of a picture, for the user to drag onto the cube. */
export function gridInMiddle(box: Box, size: number, isCorner: boolean): Outline {
  const { width, height } = box;
  const reach = 0.35 * Math.min(width, height);
  return { size, corners: cornersAround([width / 2, height / 2], reach, isCorner, box) };
}

/** A grid of the other kind, about where one lies. */
export function otherKindOf(grid: Outline, box: Box): Outline {
  // One at the picture's rim would have no room to grow.
  const center = between(middle(grid.corners), [box.width / 2, box.height / 2], 0.25);
  const reach = Math.max(...grid.corners.map(([x, y]) => Math.hypot(x - center[0], y - center[1])));
  return { size: grid.size, corners: cornersAround(center, reach, !isCornerView(grid), box) };
}
