import { range } from '../../core/math/numbers.js';
import type { Point } from '../../core/math/vector.js';
import type { Outline } from './grid.js';
import type { Tones } from './tones.js';

/** About how many pixels a sticker has across, in the copy of the picture that is flooded. */
const DETAIL = 48;
/** The contrast across a pixel at which a finger ends. */
const EDGE = 0.075;
/** How far outside the cube the flood begins, in stickers. */
const OUTSIDE = 0.25;
/** What the colour of skin counts for alone. */
const BY_COLOR = 0.33;
/** The ways in which a finger is looked for round its nail, and how far. */
const AROUND = range(8).map((i) => [Math.cos((i * Math.PI) / 4), Math.sin((i * Math.PI) / 4)]);
const NAIL = range(8).map((i) => 0.07 * (i + 1));

/** Whether a colour may be skin of any shade, in any usual light. So may orange, wood and warm white. */
function mayBeSkin({ values }: Tones, at: number): boolean {
  const [red, green, blue] = [values[3 * at], values[3 * at + 1], values[3 * at + 2]];
  return (
    red > 1.03 * green &&
    red > 0.98 * blue &&
    green > 0.6 * red &&
    blue > 0.5 * red &&
    blue < 1.1 * green
  );
}

/**
 * Tells how likely a finger lies at a point. A finger comes from outside the cube, so it is whatever can be
 * reached from there through the colours of skin, with no edge on the way.
 */
export function fingersOn(whole: Tones, { size, corners }: Outline): (point: Point) => number {
  const rim = corners.length === 4 ? corners : corners.slice(1);
  const [xs, ys] = [0, 1].map((axis) => rim.map((corner) => corner[axis]));
  const [left, right, top, bottom] = [xs, ys].flatMap((all) => [
    Math.min(...all),
    Math.max(...all),
  ]);
  const pitch = (right - left + bottom - top) / size / (corners.length === 4 ? 2 : 3);
  let [tones, scale] = [whole, 1];
  for (; pitch * scale > DETAIL && scale > 0.1; scale /= 2) tones = tones.half;
  const { width, height } = tones;
  const reached = new Uint8Array(width * height);
  const queue: number[] = [];
  const visit = (column: number, row: number): void => {
    const at = row * width + column;
    const [x, y] = [column / scale, row / scale];
    if (column < 1 || row < 1 || column >= width - 1 || row >= height - 1 || reached[at]) return;
    if (x < left - pitch || x > right + pitch || y < top - pitch || y > bottom + pitch) return;
    if (!mayBeSkin(tones, at)) return;
    reached[at] = 1;
    if (Math.max(tones.contrast(at - 1, at + 1), tones.contrast(at - width, at + width)) < EDGE)
      queue.push(at);
  };
  rim.forEach(([x, y], i) => {
    const [dx, dy] = [xs[(i + 1) % rim.length] - x, ys[(i + 1) % rim.length] - y];
    const out = (OUTSIDE * pitch) / Math.hypot(dx, dy);
    for (const step of range(6 * size)) {
      const along = step / (6 * size);
      visit(
        Math.floor((x + along * dx + out * dy) * scale),
        Math.floor((y + along * dy - out * dx) * scale),
      );
    }
  });
  for (const at of queue) {
    const [column, row] = [at % width, Math.floor(at / width)];
    visit(column - 1, row);
    visit(column + 1, row);
    visit(column, row - 1);
    visit(column, row + 1);
  }
  const pixelAt = (x: number, y: number): number =>
    tones.has(x * scale, y * scale) ? Math.floor(y * scale) * width + Math.floor(x * scale) : 0;
  const isWithin = (x: number, y: number): boolean =>
    rim.every(
      ([u, v], i) =>
        (xs[(i + 1) % rim.length] - u) * (y - v) > (ys[(i + 1) % rim.length] - v) * (x - u),
    );
  const isOnCube = (x: number, y: number): boolean => reached[pixelAt(x, y)] > 0 && isWithin(x, y);
  // A nail has an edge, but the finger lies round much of it.
  const isNail = (x: number, y: number): boolean =>
    AROUND.filter(([dx, dy]) =>
      NAIL.some((far) => isOnCube(x + far * pitch * dx, y + far * pitch * dy)),
    ).length > 1;
  return ([x, y]) => {
    if (!mayBeSkin(tones, pixelAt(x, y))) return 0;
    return reached[pixelAt(x, y)] || isNail(x, y) ? 1 : BY_COLOR;
  };
}
