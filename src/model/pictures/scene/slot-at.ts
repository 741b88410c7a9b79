import { best } from '../../core/math/numbers.js';
import { middle } from '../../core/math/vector.js';
import type { Point } from '../../core/math/vector.js';
import type { Polygon, Scene } from './scene.js';

function contains({ points }: Polygon, [x, y]: Point): boolean {
  let inside = false;
  points.forEach(([ax, ay], i) => {
    const [bx, by] = points[(i + 1) % points.length];
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
  });
  return inside;
}

/** The sticker drawn at a point. A point in the gap between stickers takes the nearest. */
export function slotAt({ polygons }: Scene, point: Point): number | undefined {
  const under = polygons.filter((polygon) => contains(polygon, point));
  if (!under.length) return;
  const isSticker = ({ slot }: Polygon): boolean => slot !== undefined;
  const nearness = ({ points }: Polygon): number => {
    const [x, y] = middle(points);
    return -Math.hypot(x - point[0], y - point[1]);
  };
  return (under.findLast(isSticker) ?? best(polygons.filter(isSticker), nearness)).slot;
}
