import type { Tones } from './tones.js';

/** The most and the fewest steps across one cell. */
const MAX_STEPS = 16;
const MIN_STEPS = 8;
/** In cells from the middle: how far a sticker is surely even, and how far its edge is looked for. */
const INSIDE = 0.21;
const REACH = 0.76;
/** An edge of this contrast is as likely a seam as not, on a sticker that is quite even. */
const FAINT = 0.018;

const colors = new Float32Array(3 * 40);
const slopes = new Float32Array(40);

/** What is met on the way across a cell in one direction. One is used again and again, since thousands are measured. */
export class Crossing {
  /** How far the edges lie from the middle, in cells. */
  ahead = 0.5;
  behind = 0.5;
  /** How plain they are, from 0 to 1. It is -1 where the picture ends first. */
  plainAhead = 0.5;
  plainBehind = 0.5;
  /** The colour in the middle, and how much it changes between the edges. */
  red = 0.5;
  green = 0.5;
  blue = 0.5;
  roughness = 0.5;
  /** Less than 1 for a dull grey or black, which few stickers are. */
  likeness = 0.5;

  /** Crosses the cell at (x, y) along its side (ux, uy). It follows three lines, which lie (vx, vy) apart. */
  measure(
    whole: Tones,
    x: number,
    y: number,
    ux: number,
    uy: number,
    vx: number,
    vy: number,
  ): void {
    let tones = whole;
    let scale = 1;
    const length = Math.sqrt(ux * ux + uy * uy);
    for (; length * scale > 1.75 * MAX_STEPS && scale > 0.1; scale /= 2) tones = tones.half;
    const steps = Math.max(MIN_STEPS, Math.min(MAX_STEPS, Math.round(length * scale)));
    const middle = Math.round(REACH * steps);
    const { width, height, values } = tones;
    const asideX = vx * scale;
    const asideY = vy * scale;
    for (let i = 0; i <= 2 * middle; i++) {
      const along = (i - middle) / steps;
      let atX = (x + along * ux) * scale - asideX;
      let atY = (y + along * uy) * scale - asideY;
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let line = 0; line < 3; line++, atX += asideX, atY += asideY) {
        const column = atX < 0 ? 0 : atX < width ? atX | 0 : width - 1;
        const at = 3 * ((atY < 0 ? 0 : atY < height ? atY | 0 : height - 1) * width + column);
        red += values[at];
        green += values[at + 1];
        blue += values[at + 2];
      }
      colors[3 * i] = red;
      colors[3 * i + 1] = green;
      colors[3 * i + 2] = blue;
    }
    for (let i = 1; i < 2 * middle; i++) {
      const red = colors[3 * i + 3] - colors[3 * i - 3];
      const green = colors[3 * i + 4] - colors[3 * i - 2];
      const blue = colors[3 * i + 5] - colors[3 * i - 1];
      slopes[i] = Math.sqrt(red * red + green * green + blue * blue) / 3;
    }
    const inside = Math.floor(INSIDE * steps);
    // In a narrow cell, the blur of the edges reaches most of the way in.
    const outer = steps < 12 ? 0.3 : 1;
    let squares = outer * (slopes[middle - inside] ** 2 + slopes[middle + inside] ** 2);
    for (let i = middle - inside + 1; i < middle + inside; i++) squares += slopes[i] * slopes[i];
    this.roughness = Math.sqrt(squares / (2 * inside + 1));
    this.red = colors[3 * middle] / 3;
    this.green = colors[3 * middle + 1] / 3;
    this.blue = colors[3 * middle + 2] / 3;
    const high = Math.max(this.red, this.green, this.blue);
    const low = Math.min(this.red, this.green, this.blue);
    this.likeness = Math.min(1, 0.5 + Math.max(4 * (high - low), 2 * (high - 0.5)));

    const noise = FAINT + 2.5 * this.roughness;
    for (let way = 1; way >= -1; way -= 2) {
      const at = firstEdge(middle, inside, way, noise);
      const contrast = slopes[at];
      const bend = 2 * contrast - slopes[at - 1] - slopes[at + 1];
      const isPeak =
        at > 1 && at < 2 * middle - 1 && bend > Math.abs(slopes[at + 1] - slopes[at - 1]);
      const exact = isPeak ? at + (slopes[at + 1] - slopes[at - 1]) / (2 * bend) : at;
      const out = Math.abs(exact - middle) / steps;
      let plain = (contrast * contrast) / (contrast * contrast + noise * noise);
      if (plain < 0.5 && !whole.has(x + 0.55 * way * ux, y + 0.55 * way * uy)) plain = -1;
      if (way > 0) this.ahead = out;
      else this.behind = out;
      if (way > 0) this.plainAhead = plain;
      else this.plainBehind = plain;
    }
  }
}

/** The step at which a sticker ends. A stronger edge may follow, where its neighbour begins. */
function firstEdge(middle: number, inside: number, way: number, noise: number): number {
  let strongest = 0;
  for (let i = inside + 1; i < middle; i++)
    strongest = Math.max(strongest, slopes[middle + way * i]);
  const enough = Math.min(0.5 * strongest, noise + 0.08);
  let i = inside + 1;
  for (; i < middle - 1; i++) {
    const slope = slopes[middle + way * i];
    if (slope >= enough && slope >= slopes[middle + way * (i + 1)]) break;
  }
  return middle + way * i;
}
