import { range } from '../../core/math/numbers.js';
import type { Rgb } from '../picture.js';
import type { View } from '../outline/sample.js';
import { turnedCells } from './turned.js';

/** In chromaticity. A pastel cube's red and orange are 0.11 apart. */
const SAME_COLOR = 0.07;
/** Glare and fingers may change this share of the stickers. */
const MAY_DIFFER = 1 / 6;
/** Added to each channel, so that the noise of a dark sticker counts for little. */
const FLOOR = 20;

function chromaticityOf([red, green, blue]: Rgb): Rgb {
  const sum = red + green + blue + 3 * FLOOR;
  return [(red + FLOOR) / sum, (green + FLOOR) / sum, (blue + FLOOR) / sum];
}

/** For each way up, where a view has each of its samples. */
function waysUp({ size, colors: { length } }: View): number[][] {
  const area = size * size;
  return length === area
    ? turnedCells(area)
    : range(3).map((faces) => range(length).map((sample) => (sample + faces * area) % length));
}

/** Whether two frames of one camera, moments apart, show the same stickers, any way up and at any brightness. */
export function isSameView(first: View, second: View): boolean {
  if (first.size !== second.size || first.colors.length !== second.colors.length) return false;
  const [these, those] = [first, second].map(({ colors }) => colors.map(chromaticityOf));
  return waysUp(first).some((places) => {
    const open = range(places.length).filter(
      (i) => Math.max(first.covered[i], second.covered[places[i]]) < 0.5,
    );
    const changed = open.filter(
      (i) => Math.hypot(...these[i].map((value, c) => value - those[places[i]][c])) > SAME_COLOR,
    );
    return changed.length < MAY_DIFFER * open.length;
  });
}
