import { best } from '../../core/math/numbers.js';
import { poseOf } from './adjustment.js';

import { SIZES } from './grid.js';
import type { Outline } from './grid.js';
import { judged, judgedMildly } from './judge.js';
import type { Candidate } from './judge.js';
import type { Picture } from '../picture.js';
import { searchNear, searchViews } from './search.js';
import { Tones } from './tones.js';

export type { Candidate };

/** The likeliest view of each size in a picture of working size, the best first. It looks hardest for one size. */
export function findViews({
  picture,
  expected = 3,
  isVouchedFor = false,
}: {
  picture: Picture;
  expected?: number;
  /** Whether other pictures of the cube show that size, so that a fainter face will do. */
  isVouchedFor?: boolean;
}): Candidate[] {
  const tones = Tones.of(picture);
  const fits = searchViews(tones, expected);
  const all = fits.flatMap((fit) => judged(tones, fit, expected) ?? []);
  if (isVouchedFor && !all.some(({ size }) => size === expected)) {
    const faces = fits.filter(({ pose }) => pose.faces === 1 && pose.size === expected);
    all.push(...faces.flatMap((fit) => judgedMildly(tones, fit) ?? []));
  }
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
  const all = searchNear(tones, poseOf(outline)).flatMap(
    (fit) => judged(tones, fit, outline.size) ?? [],
  );
  return all.sort((a, b) => b.score - a.score).at(0);
}
