import { pictureOf } from '../decode.js';
import { followView } from '../outline/find-views.js';
import type { Outline } from '../outline/grid.js';
import type { Picture } from '../picture.js';
import { sampleView } from '../outline/sample.js';
import type { View } from '../outline/sample.js';
import { sharpnessOf } from './sharpness.js';

/** The cube in one frame of the camera. */
export interface SeenCube {
  readonly outline: Outline;
  readonly view: View;
  readonly sharpness: number;
}

export interface CameraFrame {
  readonly picture: Picture;
  readonly cube?: SeenCube;
}

/** Follows the cube into a picture, from where it last was. */
export function frameOf(picture: Picture, last?: Outline): CameraFrame {
  const found = last && followView({ picture, outline: last });
  if (!found) return { picture };
  const outline = { size: found.size, corners: found.corners };
  const view = sampleView(picture, outline);
  return { picture, cube: { outline, view, sharpness: sharpnessOf(picture, outline) } };
}

/** In a browser's worker: the same for a bitmap, which is closed. */
export function readFrame({ bitmap, last }: { bitmap: ImageBitmap; last?: Outline }): CameraFrame {
  try {
    return frameOf(pictureOf(bitmap, bitmap.width, bitmap.height), last);
  } finally {
    bitmap.close();
  }
}
