import { range } from '../core/math/numbers.js';
import { explain } from './explain.js';
import type { Rgb } from './picture.js';
import { turnedCells } from './turned.js';

type Face = readonly Rgb[];

/** The face that the last of some faces plainly shows again, or -1. */
export function duplicateOf(faces: readonly Face[]): number {
  const last = faces[faces.length - 1];
  return faces
    .slice(0, -1)
    .findIndex((face) => face.length === last.length && differenceOf(face, last) < 0.6);
}

const differenceOf = (first: Face, second: Face): number =>
  Math.min(
    ...turnedCells(first.length).map((cells) =>
      unturnedDifference(
        first,
        cells.map((cell) => second[cell]),
      ),
    ),
  );

/** The light may differ: in brightness freely, and in colour at a cost. */
function unturnedDifference(first: Face, second: Face): number {
  const total = (face: Face, channel: number): number =>
    face.reduce((sum, color) => sum + color[channel], 10 * face.length);
  const ratios = range(3).map((channel) => total(second, channel) / total(first, channel));
  const level = Math.cbrt(ratios[0] * ratios[1] * ratios[2]);
  const cast = ratios.reduce((sum, ratio) => sum + (Math.log(ratio / level) / 0.1) ** 2 / 2, 0);
  const relit = first.map((color) => color.map((value, channel) => value * ratios[channel] + 0.1));
  const stickers = second.reduce(
    (sum, seen, i) => sum + explain(seen, relit[i], 0.03, 0.25).cost,
    0,
  );
  // Between plain faces the light's colour is all the evidence, and more stickers must not thin it.
  return stickers / first.length + cast / 9;
}
