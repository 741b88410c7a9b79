/**
 * How a sticker's colour comes to be what a picture shows:
 *
 *     seen = shade × gain of the picture × colour of the cube + glare + noise
 *
 * Costs are negative log likelihoods with heavy tails, so one spoilt sticker can't rule.
 */
import type { Rgb } from '../picture.js';

/** The cost of calling on strong glare. */
const GLARE = 3;
/** How much of a colour is lost under glare, to the camera's curve and to shade, in natural logarithms. */
const FADING = 0.35;
/** A channel at or above this may have been cut off. */
export const CLIPPED = 240;

export interface Explanation {
  readonly cost: number;
  /** What was seen, with the channels that were cut off made whole. */
  readonly whole: Rgb;
  /** The share of the expected colour, and the white on top of it. */
  readonly share: number;
  readonly glare: number;
  /** The squared error that is left, in units of the variance. */
  readonly error: number;
  readonly variance: number;
  /** The logarithm of the brightness seen, over that expected. */
  readonly shade: number;
}

export const brightness = (color: Rgb): number => Math.max(color[0], color[1], color[2]) + 4;

/** The cost of a squared error, by Student's distribution with four degrees of freedom. */
export const tailed = (square: number, dimensions: number): number =>
  ((4 + dimensions) / 2) * Math.log(1 + square / 4);

export const varianceOf = (seen: Rgb, noise: number): number =>
  noise * noise * (seen[0] * seen[0] + seen[1] * seen[1] + seen[2] * seen[2]) + 3;

/**
 * The likeliest way in which an expected colour is seen as another: by least squares, once with next
 * to no glare and once with as much as it takes. Noise and shading are shares of the brightness.
 */
export function explain(seen: Rgb, expected: Rgb, noise: number, shading: number): Explanation {
  const variance = varianceOf(seen, noise);
  const whole = unclipped(seen, expected, variance / (shading * shading));
  let [power, total, own, sum, product] = [0, 0, 1e-6, 0, 0];
  for (let c = 0; c < 3; c++) {
    power += whole[c] * whole[c];
    total += whole[c];
    own += expected[c] * expected[c];
    sum += expected[c];
    product += whole[c] * expected[c];
  }
  const whiteness = total - (sum * product) / own;
  const unexplained = power - (product * product) / own;
  const faint = whiteness / (3.5 - (sum * sum) / own);
  const strong = whiteness / (3 + variance / (0.09 * power + 9) - (sum * sum) / own);
  const faintCost = tailed((unexplained - faint * whiteness) / variance, 2);
  const strongCost =
    faintCost > GLARE && strong > 0 && product > strong * sum
      ? GLARE + tailed((unexplained - strong * whiteness) / variance, 2) + fading(seen, expected)
      : Infinity;
  const glare = faintCost < strongCost ? faint : strong;
  const shade = Math.log(brightness(whole) / brightness(expected));
  return {
    cost: Math.min(faintCost, strongCost) + tailed((shade * shade) / (shading * shading), 1),
    whole,
    share: (product - glare * sum) / own,
    glare,
    error: (unexplained - glare * whiteness) / variance,
    variance,
    shade,
  };
}

/**
 * The cost of a colour that has gone, and isn't just under glare. Light adds up as the squares of channels do, so
 * glare leaves their differences as they were, unless it burns them out.
 */
function fading(seen: Rgb, expected: Rgb): number {
  if (Math.max(seen[0], seen[1], seen[2]) >= CLIPPED) return 0;
  const high = expected.indexOf(Math.max(expected[0], expected[1], expected[2]));
  const low = expected.indexOf(Math.min(expected[0], expected[1], expected[2]));
  const slack = 0.02 * brightness(expected) ** 2;
  const spread = (rgb: Rgb): number => slack + Math.max(0, rgb[high] ** 2 - rgb[low] ** 2);
  const loss = Math.log(spread(expected) / spread(seen)) / 2;
  return loss > 0 ? tailed((loss / FADING) ** 2, 1) : 0;
}

/** Raises the channels that were cut off to what the others, and an even light, make likely. */
function unclipped(seen: Rgb, expected: Rgb, evenness: number): Rgb {
  if (Math.max(seen[0], seen[1], seen[2]) < CLIPPED) return seen;
  let [above, below, least] = [evenness, evenness, 1];
  for (let c = 0; c < 3; c++) {
    if (seen[c] >= CLIPPED) least = Math.max(least, seen[c] / expected[c]);
    else {
      above += seen[c] * expected[c];
      below += expected[c] * expected[c];
    }
  }
  const share = below === evenness ? least : above / below;
  const raised = (c: number): number =>
    seen[c] < CLIPPED ? seen[c] : Math.max(seen[c], share * expected[c]);
  return [raised(0), raised(1), raised(2)];
}
