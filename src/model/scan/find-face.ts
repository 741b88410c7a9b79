import { best, range } from '../math/numbers.js';
import type { Point } from '../math/vector.js';
import { adjusted, CELLS, cornersOf, isConvex } from './grid.js';
import type { Grid, Match } from './grid.js';
import { countPatches, guessGrids, pitchOf, skewOf } from './lattice.js';
import { findPatches } from './patches.js';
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

const MIN_SCORE = 0.42;
/** In pixels. */
const MIN_PITCH = 7;
const REFINED = 8;
const SIDES: Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** The corners of the 3x3 face in a picture of working size, clockwise from the top left. */
export function findFace(picture: Picture): Point[] | undefined {
  const { width, height } = picture;
  const tones = Tones.of(picture);
  const patches = findPatches(tones);
  const cropped: Grid = (x, y) => [(x / 3 + 0.5) * width, (y / 3 + 0.5) * height];
  const refined = ({ grid, middles }: Inspection): Inspection =>
    inspect(tones, adjusted(grid, middles));
  const candidates = [cropped, ...guessGrids(patches)]
    .map((grid) => inspect(tones, grid))
    .sort((a, b) => b.score - a.score)
    .slice(0, REFINED)
    .map((first) => refined(refined(first)))
    .map(({ grid, score }) => {
      const { inside, beyond } = countPatches(grid, patches);
      const doubt = 0.03 * (9 - inside) + 0.015 * beyond ** 2 + 2 * skewOf(grid) ** 2;
      return { grid, score: score - doubt };
    })
    .filter(({ score }) => score > MIN_SCORE);
  if (!candidates.length) return;
  // Of two faces in sight, the one that is shown to the camera is the larger.
  const corners = cornersOf(
    best(candidates, ({ grid, score }) => score + 0.15 * Math.log(pitchOf(grid))).grid,
  );
  const first = best(range(4), (i) => -corners[i][0] - corners[i][1]);
  return range(4).map((i) => corners[(first + i) % 4]);
}

function inspect(tones: Tones, grid: Grid): Inspection {
  const isWhole = CELLS.every((cell) => tones.pixelAt(grid(...cell)) >= 0);
  if (!isWhole || !isConvex(cornersOf(grid)) || pitchOf(grid) < MIN_PITCH) {
    return { grid, score: 0, middles: [] };
  }
  const cells = CELLS.map((cell) => inspectCell(tones, grid, cell));
  const scores = cells.map(({ score }) => score);
  // A face has nine stickers, so the worst count for more. A logo or glare may spoil one.
  const mean = scores.reduce((sum, score) => sum + score) / 9;
  const score = 0.7 * mean + 0.3 * quantile(scores, 1 / 8);
  return { grid, score, middles: cells.map(({ middle }) => middle) };
}

/** A sticker is even inside, and has an edge on every side that is strong against that. */
function inspectCell(tones: Tones, grid: Grid, [x, y]: Point): { score: number; middle: Match } {
  const pixel = (dx: number, dy: number): number => tones.pixelAt(grid(x + dx, y + dy));
  const inside = range(16)
    .map((i) => pixel(((i & 3) - 1.5) * 0.17, ((i >> 2) - 1.5) * 0.17))
    .filter((at) => at >= 0);
  if (inside.length < 8) return { score: 0, middle: { on: [x, y], at: grid(x, y), weight: 0 } };
  const roughness = quantile(
    inside.map((at, i) => tones.contrast(at, inside[(i + 6) % inside.length])),
    0.4,
  );
  const edges = SIDES.map(([dx, dy]) => {
    const rays = [-0.17, 0, 0.17].map((aside) =>
      edgeAlong(tones, (out) => pixel(out * dx + aside * dy, out * dy + aside * dx)),
    );
    const contrast = quantile(rays.map(({ contrast }) => contrast));
    const out = quantile(rays.map(({ out }) => out));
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

/** How far out from a sticker's middle the first edge lies, and how strong it is. */
function edgeAlong(
  tones: Tones,
  pixel: (out: number) => number,
): { out: number; contrast: number } {
  const [first, step] = [0.22, 0.03];
  const start = pixel(first);
  let strongest = 0;
  const contrasts = range(15).map((i) => {
    const at = pixel(first + i * step);
    // The picture's rim is an edge too, in a tight crop.
    const contrast = at < 0 || start < 0 ? 0.15 : tones.contrast(start, at);
    strongest = Math.max(strongest, contrast);
    return contrast;
  });
  const out = first + step * contrasts.findIndex((contrast) => contrast >= 0.4 * strongest);
  return { out, contrast: strongest };
}

/** Less than 1 for a dull grey or black, which no sticker is. */
function stickerLikeness({ values }: Tones, pixels: readonly number[]): number {
  const color = range(3).map((channel) => quantile(pixels.map((at) => values[3 * at + channel])));
  const [low, high] = [Math.min(...color), Math.max(...color)];
  return Math.min(1, 0.4 + Math.max(5 * (high - low), 2 * (high - 0.45)));
}
