import { best } from '../core/math/numbers.js';
import { schemeOfColors } from '../core/puzzle/measured-scheme.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import { schemeOfNames, unlessUsual } from '../core/puzzle/scheme.js';
import type { Scheme } from '../core/puzzle/scheme.js';
import { brightness } from './explain.js';
import { BLACK, byName, likenessOf, lit, oddityOf, PINK, PURPLE } from './palette.js';
import type { Palette } from './palette.js';
import type { Rgb } from './picture.js';
import type { Reading } from './readings.js';

/** Light does no more than this to a usual colour, and to all six together. */
const ODDITY = { each: 5, all: 14 };
const STAND_INS = new Map([
  [BLACK, 'black'],
  [PINK, 'pink'],
  [PURPLE, 'purple'],
]);

const greyness = (color: Rgb): number => Math.min(...color) / brightness(color);

/** What would make some colours look as in white light. If one of them is white, it shows the light. */
export function whiteningOf(palette: Palette): Rgb {
  const top = Math.max(...palette.map(brightness));
  const white = best(palette, greyness);
  const isWhite = greyness(white) > 0.55 && brightness(white) > 0.6 * top;
  return white.map((value) => (isWhite ? 240 / value : 235 / top));
}

/** The colours of the cube in a reading, unless they are the usual ones in their usual places. */
export function schemeOf(puzzle: Puzzle, { light, order, names }: Reading): Scheme | undefined {
  const palette = order.map((color) => light.palette[color]);
  const { looks, light: cast } = likenessOf(byName(palette, names));
  const oddities = palette.map((color, face) => oddityOf(color, lit(looks[names[face]], cast)));
  const likely = names.map((name) => STAND_INS.get(looks[name]) ?? puzzle.shape.colorNames[name]);
  const isLike =
    Math.max(...oddities) < ODDITY.each &&
    oddities.reduce((sum, cost) => sum + cost) < ODDITY.all &&
    new Set(likely).size === 6;
  if (isLike) return unlessUsual(puzzle, schemeOfNames(likely));
  const whitening = whiteningOf(palette);
  const measured = schemeOfColors(
    puzzle,
    palette.map((color) => lit(color, whitening).map((value) => Math.min(255, value))),
  );
  // Which of two like colours is which, the arrangement tells better than their shades do.
  const arranged = likely.flatMap((name) => measured.find((own) => own.name === name) ?? []);
  return unlessUsual(puzzle, new Set(arranged).size === 6 ? arranged : measured);
}
