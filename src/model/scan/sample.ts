import { range } from '../core/math/numbers.js';
import type { Point } from '../core/math/vector.js';
import { CLIPPED } from './explain.js';
import { cellsOf, facesOf, gridThrough } from './grid.js';
import type { Outline } from './grid.js';
import { quantile } from './picture.js';
import type { Picture, Rgb } from './picture.js';

/** Points of a square round a sticker's middle, in stickers. */
const square = (count: number, reach: number): Point[] =>
  range(count * count).map((i) => [
    reach * ((2 * (i % count)) / (count - 1) - 1),
    reach * ((2 * Math.floor(i / count)) / (count - 1) - 1),
  ]);

const INSIDE = square(9, 0.29);
/** A logo leaves the rim of a centre free. */
const RIM = INSIDE.filter(([x, y]) => Math.abs(Math.hypot(x, y) - 0.31) < 0.04);
const WHOLE = square(41, 0.5);

const median = (colors: readonly Rgb[]): Rgb =>
  range(3).map((channel) => quantile(colors.map((color) => color[channel])));

/** What a picture shows of a cube: one face or three, face after face and each row by row. */
export interface View {
  readonly size: number;
  readonly colors: Rgb[];
  /** For each sticker, the chance that a finger or the picture's rim covers it. */
  readonly covered: number[];
}

/** The stickers within an outline. */
export function sampleView(picture: Picture, outline: Outline): View {
  const colors = facesOf(outline).flatMap((face) => sampleFace(picture, face));
  return { size: outline.size, colors, covered: colors.map(() => 0) };
}

function sampleFace({ width, height, data }: Picture, outline: Outline): Rgb[] {
  const grid = gridThrough(outline);
  const within = (value: number, length: number): number =>
    Math.max(0, Math.min(length - 1, Math.floor(value)));
  return cellsOf(outline.size).map(([x, y]) => {
    const colorsAt = (spots: readonly Point[]): Rgb[] =>
      spots.map(([dx, dy]) => {
        const [u, v] = grid(x + dx, y + dy);
        const at = 4 * (within(v, height) * width + within(u, width));
        return [data[at], data[at + 1], data[at + 2]];
      });
    // Glare only ever adds white, so the less white part of a sticker shows its colour best.
    const leastWhite = (colors: Rgb[]): Rgb[] =>
      colors.sort((a, b) => Math.min(...a) - Math.min(...b)).slice(0, 0.7 * colors.length);
    const color = median(x || y ? leastWhite(colorsAt(INSIDE)) : colorsAt(RIM));
    return (Math.min(...color) >= CLIPPED && fringeOf(colorsAt(WHOLE))) || color;
  });
}

/** A sticker that is burnt out to white still shows its colour where it fades into a dark body. */
function fringeOf(cell: readonly Rgb[]): Rgb | undefined {
  const dark = cell.filter((color) => Math.max(...color) < 80);
  const fading = cell.filter((color) => Math.max(...color) > 140 && Math.max(...color) < CLIPPED);
  if (dark.length < 0.1 * cell.length || fading.length < 20) return;
  return median(
    fading.map((color) => color.map((value) => (value * (CLIPPED - 1)) / Math.max(...color))),
  );
}
