import type { ReadonlyArrangement } from '../../core/puzzle/puzzle.js';
import { isometricScene } from './isometric.js';
import { lastLayerScene } from './last-layer.js';
import { inScheme } from './look.js';
import type { Look } from './look.js';
import { netScene } from './net.js';
import { PALETTE } from './palette.js';
import type { Palette } from './palette.js';
import { perspectiveScene } from './perspective.js';
import type { Viewpoint } from './camera.js';
import type { Frame, Scene } from './scene.js';

export const VIEWS = ['net', 'iso', '3d', 'last-layer'] as const;

export type ViewName = (typeof VIEWS)[number];

/** One way of showing a puzzle, as data. */
export interface Projection {
  readonly view: ViewName;
  /** For `3d`. */
  readonly camera?: Viewpoint;
  readonly backView?: boolean;
  /** For `iso`: whether the two pictures stand one above the other. */
  readonly stacked?: boolean;
  /** They take the place of the palette's. */
  readonly colors?: Palette;
}

/** @param goal Where the arrows of a last layer lead. */
export function sceneOf(
  { view, camera, backView, stacked, colors }: Projection,
  frame: Frame,
  look: Look,
  goal?: ReadonlyArrangement,
): Scene {
  const colored = inScheme(
    { ...look, palette: { ...(look.palette ?? PALETTE), ...colors } },
    frame.puzzle,
  );
  if (view === 'net') return netScene(frame, colored);
  if (view === 'iso') return isometricScene(frame, colored, stacked);
  if (view === '3d') return perspectiveScene(frame, colored, camera, backView);
  return lastLayerScene(frame, colored, goal);
}
