import { createCanvas, loadImage } from '@napi-rs/canvas';
import omggif from 'omggif';

/** Decodes a GIF, with each frame laid over those before it. */
export function readGif(bytes) {
  const reader = new omggif.GifReader(bytes);
  const { width, height } = reader;
  const pixels = new Uint8Array(4 * width * height);
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, pixels);
    return pixels.slice();
  });
  return { width, height, frames, loops: reader.loopCount() === 0 };
}

/** The share of a frame's pixels that plainly differ from an SVG on white. One sticker of a 3x3x3 is over 0.003. */
export async function unlikeness({ width, height, frames }, index, svg) {
  const pen = createCanvas(width, height).getContext('2d');
  const sized = svg.replace(/width="[^"]*" height="[^"]*"/, `width="${width}" height="${height}"`);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  pen.drawImage(await loadImage(Buffer.from(sized)), 0, 0);
  const [still, frame] = [pen.getImageData(0, 0, width, height).data, frames.at(index)];
  let count = 0;
  for (let at = 0; at < still.length; at += 4)
    count += +[0, 1, 2, 3].some((part) => Math.abs(still[at + part] - frame[at + part]) > 48);
  return count / (width * height);
}

/** Edges are smoothed a little differently by each renderer. */
export const ALIKE = 0.001;
