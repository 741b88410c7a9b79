import { best, range } from '../core/math/numbers.js';
import type { Point } from '../core/math/vector.js';
import { adjusted, cellsOf, cornersOf, isConvex } from './grid.js';
import type { Grid, Match, Outline } from './grid.js';
import { countPatches, guessGrids, pitchOf, skewOf } from './lattice.js';
import { findPatches } from './patches.js';
import type { Patch } from './patches.js';
import { quantile } from './picture.js';
import type { Picture } from './picture.js';
import { Tones } from './tones.js';

/** How well a grid fits the picture, and where its stickers' middles really are. */
interface Inspection {
  readonly grid: Grid;
  /** From 0 to 1. */
  readonly score: number;
  readonly middles: Match[];
}

/** The pixel at some distance from a sticker's middle, in stickers, or -1. */
type PixelAt = (dx: number, dy: number) => number;

const MIN_SCORE = 0.42;
/** In pixels. */
const MIN_PITCH = 7;
/** How many of the best guesses are fitted more closely: of the size that is expected, and of the others. */
const REFINED = { thorough: 8, quick: 2 };
/** Part of a face looks like a smaller one, so the larger has this much in its favour for each row. */
const PER_ROW = 0.05;
const SIDES: Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** A view of a cube that a picture may show. */
export interface Candidate extends Outline {
  readonly score: number;
}

/** The likeliest face of each size in a picture of working size, the best first. It looks hardest for one size. */
export function findViews({
  picture,
  expected = 3,
}: {
  picture: Picture;
  expected?: number;
}): Candidate[] {
  const tones = Tones.of(picture);
  const patches = findPatches(tones);
  return [...guessGrids(patches, expected)]
    .flatMap(([size, grids]) => bestOf(tones, patches, size, grids, size === expected) ?? [])
    .sort((a, b) => b.score - a.score);
}

/** Where an outline has moved to in a camera's next frame, unless the cube is gone. */
export function followView({
  picture,
  outline,
}: {
  picture: Picture;
  outline: Outline;
}): Candidate | undefined {
  return findViews({ picture, expected: outline.size }).at(0);
}

function bestOf(
  tones: Tones,
  patches: readonly Patch[],
  size: number,
  grids: Grid[],
  isThorough: boolean,
): Candidate | undefined {
  const { width, height } = tones;
  const cropped: Grid = (x, y) => [(x / size + 0.5) * width, (y / size + 0.5) * height];
  const refined = ({ grid, middles }: Inspection): Inspection =>
    inspect(tones, adjusted(grid, middles), size);
  const candidates = [cropped, ...grids]
    .map((grid) => inspect(tones, grid, size))
    .sort((a, b) => b.score - a.score)
    .slice(0, isThorough ? REFINED.thorough : REFINED.quick)
    .filter(({ score }) => score > (isThorough ? 0 : MIN_SCORE))
    .map((first) => refined(refined(first)))
    .map(({ grid, score }) => {
      const { inside, beyond } = countPatches(grid, size, patches);
      const missing = 1 - inside / size ** 2;
      const doubt = 0.27 * missing + 0.135 * (beyond / size) ** 2 + 2 * skewOf(grid) ** 2;
      return { grid, score: score - doubt };
    })
    // Four squares are easily come by.
    .filter(({ score }) => score > MIN_SCORE + (size > 2 || isThorough ? 0 : 0.15))
    // Of two faces in sight, the one that is shown to the camera is the larger.
    .map(({ grid, score }) => ({
      grid,
      score: score + 0.15 * Math.log((size * pitchOf(grid)) / width) + PER_ROW * size,
    }));
  if (!candidates.length) return;
  const { grid, score } = best(candidates, ({ score }) => score);
  const corners = cornersOf(grid, size);
  const first = best(range(4), (i) => -corners[i][0] - corners[i][1]);
  return { size, corners: range(4).map((i) => corners[(first + i) % 4]), score };
}

function inspect(tones: Tones, grid: Grid, size: number): Inspection {
  const middles = cellsOf(size);
  const isWhole = middles.every((cell) => tones.pixelAt(...grid(...cell)) >= 0);
  if (!isWhole || !isConvex(cornersOf(grid, size)) || pitchOf(grid) < MIN_PITCH) {
    return { grid, score: 0, middles: [] };
  }
  const cells = middles.map((cell) => inspectCell(tones, grid, cell));
  const scores = cells.map(({ score }) => score);
  // A face has all its stickers, so the worst count for more. A logo or glare may spoil one in nine.
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const score = 0.7 * mean + 0.3 * quantile(scores, 1 / 8);
  return { grid, score, middles: cells.map(({ middle }) => middle) };
}

/** A sticker is even inside, and has an edge on every side that is strong against that. */
function inspectCell(tones: Tones, grid: Grid, [x, y]: Point): { score: number; middle: Match } {
  // Within one cell, perspective can be left out.
  const [[atX, atY], right, left, bottom, top] = [[0, 0], ...SIDES].map(([dx, dy]) =>
    grid(x + dx / 2, y + dy / 2),
  );
  const [xx, xy, yx, yy] = [
    right[0] - left[0],
    right[1] - left[1],
    bottom[0] - top[0],
    bottom[1] - top[1],
  ];
  const pixel: PixelAt = (dx, dy) =>
    tones.pixelAt(atX + dx * xx + dy * yx, atY + dx * xy + dy * yy);
  const inside = range(16)
    .map((i) => pixel(((i & 3) - 1.5) * 0.17, ((i >> 2) - 1.5) * 0.17))
    .filter((at) => at >= 0);
  if (inside.length < 8) return { score: 0, middle: { on: [x, y], at: grid(x, y), weight: 0 } };
  const roughness = quantile(
    inside.map((at, i) => tones.contrast(at, inside[(i + 6) % inside.length])),
    0.4,
  );
  const edges = SIDES.map(([dx, dy]) => {
    const rays = [-0.17, 0, 0.17].map((aside) => edgeAlong(tones, pixel, dx, dy, aside));
    const contrast = middleOf(rays[0].contrast, rays[1].contrast, rays[2].contrast);
    const out = middleOf(rays[0].out, rays[1].out, rays[2].out);
    const isStraight = rays.every((ray) => Math.abs(ray.out - out) < 0.13);
    const clarity = contrast ** 2 / (contrast ** 2 + (2.5 * roughness + 0.04) ** 2);
    return { out, clarity: clarity * (isStraight ? 1 : 0.7) };
  });
  const clarity = edges.reduce((sum, { clarity }) => sum + clarity, 0) / 4;
  const [dx, dy] = [0, 2].map((i) => {
    const [ahead, behind] = [edges[i], edges[i + 1]];
    return ((ahead.out - behind.out) / 2) * Math.min(ahead.clarity, behind.clarity);
  });
  const centered = Math.max(0, 1 - 8 * (dx * dx + dy * dy));
  return {
    score: clarity * centered * stickerLikeness(tones, inside),
    middle: { on: [x, y], at: grid(x + dx, y + dy), weight: clarity ** 2 },
  };
}

const middleOf = (a: number, b: number, c: number): number =>
  Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));

const contrasts = new Float64Array(15);

/** How far out from a sticker's middle the first edge lies in some direction, and how strong it is. */
function edgeAlong(
  tones: Tones,
  pixel: PixelAt,
  dx: number,
  dy: number,
  aside: number,
): { out: number; contrast: number } {
  const first = 0.22;
  const step = 0.03;
  const start = pixel(first * dx + aside * dy, first * dy + aside * dx);
  let strongest = 0;
  for (let i = 0; i < contrasts.length; i++) {
    const out = first + i * step;
    const at = pixel(out * dx + aside * dy, out * dy + aside * dx);
    // The picture's rim is an edge too, in a tight crop.
    contrasts[i] = at < 0 || start < 0 ? 0.15 : tones.contrast(start, at);
    strongest = Math.max(strongest, contrasts[i]);
  }
  let edge = 0;
  while (contrasts[edge] < 0.4 * strongest) edge++;
  return { out: first + step * edge, contrast: strongest };
}

/** Less than 1 for a dull grey or black, which no sticker is. */
function stickerLikeness({ values }: Tones, pixels: readonly number[]): number {
  const color = range(3).map((channel) => quantile(pixels.map((at) => values[3 * at + channel])));
  const [low, high] = [Math.min(...color), Math.max(...color)];
  return Math.min(1, 0.4 + Math.max(5 * (high - low), 2 * (high - 0.45)));
}
