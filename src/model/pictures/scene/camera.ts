import type { Viewpoint } from './perspective.js';

const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

/** Orbits and zooms, within limits. The pitch stops at the poles, so the picture never flips over. */
export function moved(
  { yaw, pitch, zoom }: Viewpoint,
  right: number,
  up: number,
  factor = 1,
): Viewpoint {
  return {
    yaw: yaw + right,
    pitch: clamp(pitch + up, -Math.PI / 2, Math.PI / 2),
    zoom: clamp(zoom * factor, 0.5, 2),
  };
}
