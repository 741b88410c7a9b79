import { dot } from '../../core/math/vector.js';
import type { Vector } from '../../core/math/vector.js';
import type { Frame, Polygon, Scene } from './scene.js';
import { drawSolid, radiusOf } from './solid-view.js';
import type { Look } from './look.js';

/** So far that perspective doesn't show. */
const FAR = 1e6;

/** Two pictures from opposite sides, next to each other or `stacked`, that show every face. */
export function isometricScene(frame: Frame, look: Look = {}, stacked = false): Scene {
  const { solid, shape } = frame.puzzle;
  // A cube shows three faces from a corner. A dodecaminx shows six from straight before F.
  const [x, y, z]: Vector = shape.kind === 'cube' ? [1, 1, 1] : solid.normals[shape.front];
  const yaw = Math.atan2(x, z);
  const pitch = Math.atan2(y, Math.hypot(x, z));
  const half = radiusOf(frame.puzzle) * 1.03;
  const [width, height] = stacked ? [2 * half, 4 * half] : [4 * half, 2 * half];
  const polygons: Polygon[] = [];
  const front = drawSolid(polygons, frame, look, { yaw, pitch, distance: FAR }, [half, half]);
  const behind = { yaw: yaw + Math.PI, pitch: -pitch, distance: FAR };
  const back = drawSolid(polygons, frame, look, behind, [width - half, height - half]);
  return {
    width,
    height,
    polygons,
    place: (position, point) =>
      (dot(solid.normals[position], [x, y, z]) > 0 ? front : back)(position, point),
  };
}
