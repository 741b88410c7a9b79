import { range } from '../../core/math/numbers.js';
import { costOfCasts, expectedCasts, levelOf } from './casts.js';
import { brightness, explain, varianceOf } from './explain.js';
import type { Explanation } from './explain.js';
import { VARIETY } from './palette.js';
import type { Palette } from './palette.js';
import { quantile } from '../picture.js';
import type { Rgb } from '../picture.js';
import { isLikeSkin } from './views.js';
import type { Samples } from './views.js';

/** The haze that a face may well have, as the square of a channel. More costs by its logarithm. */
const HAZE = 50 ** 2;
const MAX_HAZE = 190 ** 2;
/** A sample that suits no colour may be of a sticker all the same, and then of the one that it suits best. */
const BEYOND_HIDING = 0.15;
/** How much a channel that was cut off counts. It may be anything higher, but must not drift away. */
const CUT_OFF = 0.003;
const MIN_NOISE = 0.014;
const MIN_SHADE = 0.12;
/** The least that it usually costs to take one colour for another. */
const APART = 6;
const CHANNELS = [0, 1, 2];
const CERTAIN = range(6).map((own) => range(6).map((color) => +(color === own)));

/** The six colours of one cube, and the light on each face of its views. */
export class Light {
  readonly samples: Samples;
  /** What a palette is drawn to. */
  readonly typicalFor: (palette: Palette) => Palette;
  palette: Palette;
  gains: readonly Rgb[];
  /** For each face, the white that it mirrors all over. Light adds up as the squares of channels do. */
  hazes: readonly number[];
  /** Each as a share of the brightness. */
  noise = 0.15;
  shading = 0.5;

  constructor(
    samples: Samples,
    palette: Palette,
    typicalFor: Light['typicalFor'],
    gains?: readonly Rgb[],
  ) {
    const { area, colors, groups } = samples;
    this.samples = samples;
    this.palette = palette;
    this.typicalFor = typicalFor;
    this.hazes = groups.flat().map(() => 0);
    this.gains =
      gains ??
      groups.flat().map((face) => {
        const level = quantile(colors.slice(area * face, area * (face + 1)).map(brightness));
        return CHANNELS.map(() => level / 205);
      });
  }

  copy(): Light {
    return Object.assign(new Light(this.samples, this.palette, this.typicalFor, this.gains), this);
  }

  /** For each sample, the cost of each colour. */
  costs(): number[][] {
    return this.samples.colors.map((_, i) => this.palette.map((_, color) => this.cost(i, color)));
  }

  /** A sticker of any colour may be hidden, so none costs much more than that. */
  cost(sample: number, color: number): number {
    const { hiding, covered } = this.samples;
    const { cost } = this.#explain(sample, color);
    const beyond = BEYOND_HIDING * (1 - covered[sample]) * (cost - hiding[sample]);
    return Math.min(cost, hiding[sample] + beyond);
  }

  /** Whether a sample is of something in front of its sticker, and not just of a sticker with an odd look. */
  isHidden(sample: number): boolean {
    const { colors, covered, hiding } = this.samples;
    return (
      (covered[sample] > 0.5 || isLikeSkin(colors[sample])) &&
      this.palette.every((_, color) => this.cost(sample, color) >= hiding[sample])
    );
  }

  /** The cost of a whole reading in this light, with that of the light but not that of the palette's names. */
  total(colors: readonly number[]): number {
    return this.samples.colors.reduce(
      (sum, seen, i) =>
        sum + this.cost(i, colors[i]) + Math.log(varianceOf(seen, this.noise) * this.shading),
      this.hazes.reduce(
        (sum, haze) => sum + 2 * Math.log(1 + haze / HAZE),
        costOfCasts(this.gains, this.samples.groups) + this.#likenesses(),
      ),
    );
  }

  /** A copy that suits a reading best. */
  fittedTo(colors: readonly number[]): Light {
    const light = this.copy();
    for (let round = 0; round < 12; round++) {
      light.refitTo(colors);
      if (round < 4 || round % 4 === 3) light.calibrate(colors);
    }
    return light;
  }

  refitTo(colors: readonly number[]): void {
    this.refit(colors.map((color) => CERTAIN[color]));
    this.#refitHazes(colors);
  }

  /**
   * One step towards the light that best explains each sample having each colour with some weight.
   *
   * @param trust How much the samples count against what is typical.
   */
  refit(weights: readonly (readonly number[])[], trust = 1): void {
    const typical = this.typicalFor(this.palette);
    this.palette = this.#improved(this.palette, weights, (color) => [
      typical[color],
      1 / trust / (VARIETY * brightness(typical[color])) ** 2,
    ]);
    const expected = expectedCasts(this.gains, this.samples.groups);
    this.gains = this.#improved(this.gains, weights, (face) => {
      const { cast, variance } = expected[face];
      const level = levelOf(this.gains[face]);
      return [cast.map((part) => level * Math.exp(part)), 1 / trust / variance / level ** 2];
    });
  }

  /** Sets the noise and the shading to what is left in a reading. */
  calibrate(colors: readonly number[]): void {
    const shown = colors.flatMap((color, i) =>
      this.samples.covered[i] > 0.5 ? [] : this.#explain(i, color),
    );
    if (!shown.length) return;
    // The medians of errors that follow the costs are near 1.66 and 0.74. Fitting has used some up.
    const error = quantile(shown.map(({ error }) => error));
    this.noise = Math.max(MIN_NOISE, this.noise * Math.sqrt(Math.max(0, error) / 1.1));
    this.shading = Math.max(MIN_SHADE, quantile(shown.map(({ shade }) => Math.abs(shade))) / 0.6);
  }

  /** One step of Gauss and Newton. A sticker's own shade is free, so only what haze does to its colour counts. */
  #refitHazes(colors: readonly number[]): void {
    const { area, covered } = this.samples;
    this.hazes = this.hazes.map((haze, face) => {
      // On a plain face, haze can't be told from the colour itself.
      if (new Set(colors.slice(area * face, area * (face + 1))).size === 1) return 0;
      let [above, below] = [-2 / (HAZE + haze), 4 / (HAZE + haze) ** 2];
      const gain = this.gains[face];
      for (let i = area * face; i < area * (face + 1); i++) {
        const expected = this.#expected(i, colors[i]);
        const { whole, error, variance } = this.#explain(i, colors[i]);
        const power = dot(expected, expected);
        const share = dot(whole, expected) / power;
        const slope = expected.map((value, c) => (share * gain[c] * gain[c]) / (2 * value));
        const along = dot(slope, expected);
        // Glare on one sticker explains it well, but says nothing of the rest.
        const misfit = Math.max(error, (dot(whole, whole) - share * share * power) / variance / 4);
        const weight = ((1 - covered[i]) * 6) / (4 + misfit) / variance;
        above += weight * (dot(whole, slope) - share * along);
        below += weight * (dot(slope, slope) - (along * along) / power);
      }
      return Math.max(0, Math.min(MAX_HAZE, haze + above / below));
    });
  }

  /** No cube has two colours that are all but the same. Without this, one could stand for the other's glare. */
  #likenesses(): number {
    let cost = 0;
    for (const [i, color] of this.palette.entries()) {
      for (const other of this.palette.slice(0, i)) {
        const apart = Math.min(
          explain(color, other, 0.03, 0.25).cost,
          explain(other, color, 0.03, 0.25).cost,
        );
        cost += 4 * Math.max(0, APART - apart);
      }
    }
    return cost;
  }

  #expected(sample: number, color: number): Rgb {
    const face = Math.floor(sample / this.samples.area);
    const own = this.palette[color];
    const gain = this.gains[face];
    const haze = this.hazes[face];
    return [
      gain[0] * Math.sqrt(own[0] * own[0] + haze),
      gain[1] * Math.sqrt(own[1] * own[1] + haze),
      gain[2] * Math.sqrt(own[2] * own[2] + haze),
    ];
  }

  #explain(sample: number, color: number): Explanation {
    const seen = this.samples.colors[sample];
    return explain(seen, this.#expected(sample, color), this.noise, this.shading);
  }

  /**
   * Weighted least squares for one of the two factors, the palette or the gains, with the other held.
   * `prior` gives the value that one is drawn to, and how strongly.
   */
  #improved(
    factors: readonly Rgb[],
    weights: readonly (readonly number[])[],
    prior: (index: number) => [value: Rgb, weight: number],
  ): Rgb[] {
    const { area, colors, covered } = this.samples;
    const isPalette = factors === this.palette;
    const sums = factors.map((_, index) => {
      const [value, weight] = prior(index);
      return {
        above: [value[0] * weight, value[1] * weight, value[2] * weight],
        below: [weight, weight, weight],
        shade: 0,
        shades: 0.1,
      };
    });
    for (let i = 0; i < colors.length; i++) {
      for (let color = 0; color < 6; color++) {
        const likelihood = weights[i][color] * (1 - covered[i]);
        if (likelihood < 0.01) continue;
        const face = Math.floor(i / area);
        const index = isPalette ? color : face;
        const seen = colors[i];
        const haze = this.hazes[face];
        const sum = sums[index];
        const expected = this.#expected(i, color);
        const { whole, share, glare, error, shade, variance } = explain(
          seen,
          expected,
          this.noise,
          this.shading,
        );
        const weight = (likelihood * 6) / (4 + error) / variance;
        for (let c = 0; c < 3; c++) {
          const isCut = whole[c] > seen[c];
          if (isCut && !isPalette) continue;
          const pull = isCut ? CUT_OFF * weight : weight;
          const own = this.palette[color][c];
          const clear = isPalette ? (own * own) / (own * own + haze) : 1;
          const slope = (share * expected[c] * clear) / factors[index][c];
          sum.above[c] += pull * slope * (seen[c] - glare - share * expected[c] * (1 - clear));
          sum.below[c] += pull * slope * slope;
        }
        const trust = likelihood / (1 + (shade / this.shading) ** 2 / 4);
        sum.shade += trust * shade;
        sum.shades += trust;
      }
    }
    return sums.map(({ above, below, shade, shades }) =>
      above.map((part, c) => Math.max(0.01, (Math.exp(shade / shades) * part) / below[c])),
    );
  }
}

const dot = (a: Rgb, b: Rgb): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
