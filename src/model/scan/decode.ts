import { scanMessages } from '../messages/en/scan.js';
import { errorOf } from '../messages/errors.js';
import { WORKING_SIZE } from './picture.js';
import type { Picture } from './picture.js';

/** In a browser: a photo file as a picture of working size, turned as its EXIF data says. */
export async function decode(file: Blob): Promise<Picture | undefined> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return;
  const picture = pictureOf(bitmap, bitmap.width, bitmap.height);
  bitmap.close();
  return picture;
}

/** In a browser: whatever a canvas can draw, as a picture of working size. */
export function pictureOf(
  source: CanvasImageSource,
  wholeWidth: number,
  wholeHeight: number,
): Picture {
  const factor = Math.max(1, wholeWidth / WORKING_SIZE, wholeHeight / WORKING_SIZE);
  const [width, height] = [wholeWidth, wholeHeight].map((length) => Math.ceil(length / factor));
  // Not every browser smooths well over a long step, but each takes the mean of four pixels in a halving.
  const larger = factor > 2 ? drawn(source, 2 * width, 2 * height).canvas : source;
  const pen = drawn(larger, width, height);
  return { width, height, data: pen.getImageData(0, 0, width, height).data };
}

function drawn(
  source: CanvasImageSource,
  width: number,
  height: number,
): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw errorOf(Error, scanMessages.noCanvas());
  pen.drawImage(source, 0, 0, width, height);
  return pen;
}
