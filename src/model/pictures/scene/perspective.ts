import { settingMessages } from '../../messages/en/settings.js';
import { errorOf } from '../../messages/errors.js';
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

/** Reads degrees round to the right from the front, then degrees above the horizon. Empty text gives nothing. */
export function readCamera(text?: string): Viewpoint | undefined {
  const angles = String(text ?? '').match(/[^\s,]+/g);
  if (!angles) return;
  const [yaw, pitch] = angles.map((degrees) => (+degrees / 180) * Math.PI);
  if (angles.length === 2 && isFinite(yaw) && Math.abs(pitch) <= Math.PI / 2)
    return { yaw, pitch, zoom: 1 };
  throw errorOf(RangeError, settingMessages.wrongCamera({ given: text }));
}

/** The puzzle in perspective, lightly shaded. With `backView`, the far side stands to its right. */
export function perspectiveScene(
  frame: Frame,
  look: Look = {},
  { yaw, pitch, zoom } = FIRST_VIEWPOINT,
  backView = false,
): Scene {
  const radius = radiusOf(frame.puzzle);
  const half = (radius * 1.05) / zoom;
  const width = (backView ? 4 : 2) * half;
  const aside = backView ? radius * 1.05 : 0;
  const polygons: Polygon[] = [];
  const draw = (yaw: number, pitch: number, x: number): Scene['place'] =>
    drawSolid(polygons, frame, look, { yaw, pitch, distance: 4.5 * radius, shaded: true }, [
      width / 2 + x,
      half,
    ]);
  const front = draw(yaw, pitch, -aside);
  const inFront = polygons.length;
  const back = backView ? draw(yaw + Math.PI, -pitch, aside) : front;
  const isInFront = (position: number): boolean =>
    polygons.findIndex(({ slot }) => slot === position * frame.puzzle.pattern.count) < inFront;
  return {
    width,
    height: 2 * half,
    polygons,
    place: (position, point) => (backView && !isInFront(position) ? back : front)(position, point),
  };
}
