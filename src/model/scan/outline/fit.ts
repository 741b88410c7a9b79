import { Adjustment } from './adjustment.js';
import { Crossing } from './crossing.js';
import { areasOf } from './pose.js';
import type { Pose, Triple } from './pose.js';
import type { Tones } from './tones.js';

/** A pose, and how well a picture bears it out. */
export interface Fit {
  readonly pose: Pose;
  /** For each cell, face after face and row by row: how plainly it is a sticker, from 0 to 1. */
  readonly cells: readonly number[];
  /** The mean of those. */
  readonly quality: number;
  /** The colour of all the cells, if they have only one, as tiles and keys do. */
  readonly plain?: Triple;
}

/** In pixels: a face with smaller cells isn't looked at. */
const MIN_CELL_AREA = 20;
/** In cells: from a sticker's middle to its edge, how far off a measured edge usually is, and how far it may be. */
const USUAL_HALF = 0.44;
const ERROR = 0.06;
const TOLERANCE = 0.13;
/** What an edge counts for that the picture's rim hides, as in a tight crop. */
const UNSEEN = 0.6;
/** The same for a seam that is too faint to see, but has a dark hole at each end, as on a stickerless cube. */
const BETWEEN_HOLES = 0.7;
/** Colours that are no further apart than this count as one. */
export const ONE_COLOR = 0.11;

/** Where cells are crossed: how far from their middles, and how far apart the three lines are. */
interface Lane {
  readonly aside: number;
  readonly apart: number;
}

const MIDDLE: Lane = { aside: 0, apart: 0.18 };
const FLANKS: Lane[] = [-0.17, 0.17].map((aside) => ({ aside, apart: 0.06 }));

/** A cell's side in the picture and its crossing along that side, for both sides of each cell of a face. */
const WAYS = Array.from({ length: 2 * 9 * 9 }, () => ({
  x: 0.5,
  y: 0.5,
  hole: 0.5,
  crossing: new Crossing(),
}));
const point = new Float64Array(3);
/** The sums of the cells' red, green and blue, of their squares, and of the cells. */
const moments = new Float64Array(5);

/** How well a pose fits as it is. */
export function inspect(tones: Tones, pose: Pose, adjustment?: Adjustment, lane = MIDDLE): Fit {
  const cells: number[] = [];
  const count = pose.size ** 2;
  const { camera } = pose;
  moments.fill(0);
  const isInFront = Math.abs(camera[6]) + Math.abs(camera[7]) + Math.abs(camera[8]) < 1.4;
  areasOf(pose).forEach((area, face) => {
    if (isInFront && area > MIN_CELL_AREA * count) {
      measureFace(tones, pose, face, lane);
      judgeFace(pose, face, cells, adjustment);
    } else for (let i = 0; i < count; i++) cells.push(0);
  });
  const mean: Triple = [moments[0] / moments[4], moments[1] / moments[4], moments[2] / moments[4]];
  const variance = moments[3] / moments[4] - mean[0] ** 2 - mean[1] ** 2 - mean[2] ** 2;
  const quality = cells.reduce((sum, cell) => sum + cell) / cells.length;
  return { pose, cells, quality, plain: variance < ONE_COLOR ** 2 ? mean : undefined };
}

/** How well a pose fits on a closer look. Clutter has edges too, but few that run straight along a cell's side. */
export function scrutinize(tones: Tones, pose: Pose): Fit {
  const [first, second] = FLANKS.map((lane) => inspect(tones, pose, undefined, lane));
  const cells = first.cells.map((cell, i) => Math.min(cell, second.cells[i]));
  return { ...first, cells, quality: cells.reduce((sum, cell) => sum + cell) / cells.length };
}

/** The best fit within some steps of a pose, each of which draws its cells to the edges that are near them. */
export function refine(tones: Tones, start: Pose, steps: number): Fit {
  let best: Fit | undefined;
  for (let step = 0, pose = start; ; step++) {
    const adjustment = step < steps ? new Adjustment(pose) : undefined;
    const fit = inspect(tones, pose, adjustment);
    const isStuck = best && step > 1 && fit.quality < best.quality + 0.003;
    if (!best || fit.quality > best.quality - 0.01) best = fit;
    if (!adjustment || isStuck || !fit.quality) return best;
    adjustment.keepReal();
    pose = adjustment.result();
  }
}

/** Puts `point` at a cell's middle. */
function goTo({ size, faces }: Pose, face: number, cell: number): void {
  point[face] = ((cell % size) + 0.5) / size - 0.5;
  point[(face + 1) % 3] = (Math.floor(cell / size) + 0.5) / size - 0.5;
  point[(face + 2) % 3] = faces === 1 ? 0 : -0.5;
}

/** Fills `WAYS`. Within one cell, perspective can be left out. */
function measureFace(tones: Tones, pose: Pose, face: number, { aside, apart }: Lane): void {
  const { size, camera } = pose;
  for (let cell = 0; cell < size * size; cell++) {
    goTo(pose, face, cell);
    const near = 1 / (1 + camera[6] * point[0] + camera[7] * point[1] + camera[8] * point[2]);
    const u = near * (camera[0] * point[0] + camera[1] * point[1] + camera[2] * point[2]);
    const v = near * (camera[3] * point[0] + camera[4] * point[1] + camera[5] * point[2]);
    for (let way = 0; way < 2; way++) {
      const axis = (face + way) % 3;
      WAYS[2 * cell + way].x = (near * (camera[axis] - u * camera[axis + 6])) / size;
      WAYS[2 * cell + way].y = (near * (camera[axis + 3] - v * camera[axis + 6])) / size;
    }
    const x = camera[9] + u;
    const y = camera[10] + v;
    for (let i = 2 * cell; i < 2 * cell + 2; i++) {
      const { crossing } = WAYS[i];
      const { x: vx, y: vy } = WAYS[i ^ 1];
      if (tones.has(x, y))
        crossing.measure(
          tones,
          x + aside * vx,
          y + aside * vy,
          WAYS[i].x,
          WAYS[i].y,
          apart * vx,
          apart * vy,
        );
      else crossing.plainAhead = crossing.plainBehind = crossing.likeness = 0;
    }
    const { red, green, blue, likeness } = WAYS[2 * cell].crossing;
    if (!likeness) continue;
    WAYS[2 * cell].hole = holesRound(tones, x, y, size, cell);
    moments[0] += red;
    moments[1] += green;
    moments[2] += blue;
    moments[3] += red * red + green * green + blue * blue;
    moments[4]++;
  }
}

/** How plainly a cell at (x, y) is darker at all those corners where it meets three others, from 0 to 1. */
function holesRound(tones: Tones, x: number, y: number, size: number, cell: number): number {
  const across = WAYS[2 * cell];
  const down = WAYS[2 * cell + 1];
  const { red, green, blue } = across.crossing;
  const column = cell % size;
  const row = (cell - column) / size;
  let brightest = 0;
  for (let i = column ? -0.5 : 0.5; i < (column < size - 1 ? 1 : 0); i++)
    for (let j = row ? -0.5 : 0.5; j < (row < size - 1 ? 1 : 0); j++)
      brightest = Math.max(
        brightest,
        tones.brightnessAt(x + i * across.x + j * down.x, y + i * across.y + j * down.y),
      );
  const depth = Math.max(0, Math.max(red, green, blue) - brightest);
  const noise = 0.05 + 3 * (across.crossing.roughness + down.crossing.roughness);
  return (depth * depth) / (depth * depth + noise * noise);
}

/** Half the width of the stickers in `WAYS`, which is less where the body shows between them. */
function halfWidth(count: number): number {
  let sum = 0.5 * USUAL_HALF;
  let weights = 0.5;
  for (let i = 0; i < 2 * count; i++) {
    const { ahead, behind, plainAhead, plainBehind } = WAYS[i].crossing;
    const half = (ahead + behind) / 2;
    const weight = plainAhead > 0 && plainBehind > 0 && half < 0.55 ? plainAhead * plainBehind : 0;
    sum += weight * half;
    weights += weight;
  }
  return Math.max(0.32, Math.min(0.49, sum / weights));
}

/** A sticker is even inside, and has an edge on every side, as far out as those of the others. */
function judgeFace(pose: Pose, face: number, cells: number[], adjustment?: Adjustment): void {
  const { size } = pose;
  const half = halfWidth(size * size);
  for (let cell = 0; cell < size * size; cell++) {
    let product = 1;
    for (let i = 2 * cell; i < 2 * cell + 2; i++) {
      const { crossing } = WAYS[i];
      const other = WAYS[i ^ 1];
      const area = WAYS[i].x * other.y - WAYS[i].y * other.x;
      let sum = 0;
      for (let way = 1; way >= -1; way -= 2) {
        const plain = way > 0 ? crossing.plainAhead : crossing.plainBehind;
        const off = (way > 0 ? crossing.ahead : crossing.behind) - half;
        const miss = (off / TOLERANCE) ** 2;
        const next = (i & 1 ? Math.floor(cell / size) : cell % size) + way;
        const hidden = next >= 0 && next < size ? BETWEEN_HOLES * WAYS[2 * cell].hole : 0;
        sum += plain < 0 ? UNSEEN : plain / (1 + miss * miss) + (1 - plain) * hidden;
        if (!adjustment || plain < 0.15) continue;
        goTo(pose, face, cell);
        point[(face + (i & 1)) % 3] += (way * half) / size;
        const weight = (plain * plain) / (1 + 2 * miss) / ERROR ** 2;
        adjustment.pull(
          point[0],
          point[1],
          point[2],
          other.y / area,
          -other.x / area,
          way * off,
          weight,
        );
      }
      product *= (sum / 2) * crossing.likeness;
    }
    cells.push(Math.sqrt(product));
  }
}
