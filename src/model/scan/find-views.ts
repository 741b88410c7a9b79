import { best, range } from '../core/math/numbers.js';
import { poseOf } from './adjustment.js';
import { inspect, refine } from './fit.js';
import type { Fit } from './fit.js';
import { SIZES } from './grid.js';
import type { Outline } from './grid.js';
import { quantile } from './picture.js';
import type { Picture } from './picture.js';
import { areasOf, moved, outlineOf, stretchOf } from './pose.js';
import { searchViews, shifted } from './search.js';
import { Tones } from './tones.js';

/** A view of a cube that a picture may show. */
export interface Candidate extends Outline {
  readonly score: number;
}

const MIN_SCORE = 0.42;
/** Part of a face looks like a smaller one, so the larger has this much in its favour for each row. */
const PER_ROW = 0.05;
/** A face is too narrow to read if it has less than this share of the largest one's area. */
const SLIVER = 0.14;
const MIN_SIDE = 0.33;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** The likeliest view of each size in a picture of working size, the best first. It looks hardest for one size. */
export function findViews({
  picture,
  expected = 3,
}: {
  picture: Picture;
  expected?: number;
}): Candidate[] {
  const tones = Tones.of(picture);
  const all = searchViews(tones, expected).flatMap((fit) => judged(tones, fit, expected) ?? []);
  return SIZES.flatMap((size) => {
    const own = all.filter((candidate) => candidate.size === size);
    return own.length ? best(own, ({ score }) => score) : [];
  }).sort((a, b) => b.score - a.score);
}

/** Where an outline has moved to in a camera's next frame, unless the cube is gone. */
export function followView({
  picture,
  outline,
}: {
  picture: Picture;
  outline: Outline;
}): Candidate | undefined {
  const tones = Tones.of(picture);
  const { pose } = refine(tones, poseOf(outline), 5);
  const fits = [pose, ...shifted(pose)].map((start) => refine(tones, start, 2));
  return judged(
    tones,
    best(fits, ({ quality }) => quality),
    outline.size,
  );
}

function judged(tones: Tones, fit: Fit, expected: number): Candidate | undefined {
  const { pose, cells, quality } = fit;
  const { size } = pose;
  const areas = areasOf(pose);
  const stretch = Math.hypot(...stretchOf(pose.camera));
  let score: number;
  if (pose.faces === 1) {
    const ring = inspect(tones, moved(pose, [0, 0, 0], size + 2)).cells;
    const width = size + 2;
    const beyond = ring.filter(
      (cell, i) =>
        cell > 0.75 * quality &&
        [i % width, Math.floor(i / width)].some((at) => at % (size + 1) === 0),
    ).length;
    score =
      0.7 * quality +
      0.3 * quantile(cells, 1 / 8) -
      0.1 * (beyond / size) ** 2 -
      0.5 * stretch ** 2;
    if (score < MIN_SCORE + (size > 2 || size === expected ? 0 : 0.15)) return;
  } else {
    const sides = range(3).map((face) =>
      mean(cells.slice(face * size * size, (face + 1) * size * size)),
    );
    if (Math.min(...areas) < SLIVER * Math.max(...areas) || Math.min(...sides) < MIN_SIDE) return;
    score =
      0.7 * quality + 0.3 * Math.max(...sides) + 0.4 * (Math.min(...sides) - 0.15) - stretch ** 2;
    if (score < MIN_SCORE) return;
    const shell =
      (refine(tones, moved(pose, [0.5, 0.5, 0.5], size + 1), 1).quality * (size + 1) ** 2 -
        quality * size ** 2) /
      (2 * size + 1);
    score -= 0.5 * Math.max(0, shell / quality - 0.3);
  }
  const extent = Math.sqrt(areas.reduce((sum, area) => sum + area)) / tones.width;
  return { ...outlineOf(pose), score: score + 0.15 * Math.log(extent) + PER_ROW * size };
}
