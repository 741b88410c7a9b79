import type { Frame, Polygon, Scene } from './scene.js';
import { drawSolid, radiusOf } from './solid-view.js';
import type { Look } from './look.js';

/** Where someone has orbited and zoomed to. */
export interface Viewpoint {
  readonly yaw: number;
  readonly pitch: number;
  /** At 1 the puzzle just fits, whichever way it is turned. */
  readonly zoom: number;
}

/** Shows U, F and R. */
export const FIRST_VIEWPOINT: Viewpoint = { yaw: 0.56, pitch: 0.48, zoom: 1 };

/** The puzzle in perspective, lightly shaded. */
export function perspectiveScene(
  frame: Frame,
  look: Look = {},
  { yaw, pitch, zoom } = FIRST_VIEWPOINT,
): Scene {
  const radius = radiusOf(frame.puzzle);
  const half = (radius * 1.05) / zoom;
  const polygons: Polygon[] = [];
  const camera = { yaw, pitch, distance: 4.5 * radius, shaded: true };
  const place = drawSolid(polygons, frame, look, camera, [half, half]);
  return { width: 2 * half, height: 2 * half, polygons, place };
}
