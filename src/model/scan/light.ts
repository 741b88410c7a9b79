import { range } from '../core/math/numbers.js';
import { brightness, explain, tailed, varianceOf } from './explain.js';
import type { Explanation } from './explain.js';
import { quantile } from './picture.js';
import type { Rgb } from './picture.js';

/** A start, not a rule: white, red, green, yellow, orange and blue in neutral light. */
const TYPICAL: Rgb[] = [
  [230, 230, 230],
  [190, 35, 45],
  [35, 160, 85],
  [220, 205, 45],
  [240, 110, 35],
  [25, 80, 190],
];
/** How far a cube's colour strays from the typical one, as a share of its brightness. */
const VARIETY = 0.11;
/** How far one picture's white balance strays from the others', in natural logarithms. */
const CAST = 0.09;
const MIN_NOISE = 0.014;
const MIN_SHADE = 0.12;
/** The most that it costs when two colours would suit each other's names better. */
export const MISNAMED = 10;
/** The least that it usually costs to take one colour for another. */
const APART = 6;
const CHANNELS = [0, 1, 2];

/** The colours of one cube and the light in each of its pictures. Samples come picture by picture. */
export class Light {
  readonly samples: readonly Rgb[];
  readonly perPicture: number;
  palette: Rgb[];
  gains: Rgb[];
  /** Each as a share of the brightness. */
  noise = 0.15;
  shading = 0.5;

  constructor(
    samples: readonly Rgb[],
    perPicture: number,
    palette: Rgb[] = TYPICAL,
    gains?: Rgb[],
  ) {
    this.samples = samples;
    this.perPicture = perPicture;
    this.palette = palette;
    this.gains =
      gains ??
      range(samples.length / perPicture).map((picture) => {
        const level = quantile(
          samples.slice(perPicture * picture, perPicture * (picture + 1)).map(brightness),
        );
        return CHANNELS.map(() => level / 205);
      });
  }

  /** Light whose colour is that of all samples together, since a cube has as many of each. */
  static balanced(samples: readonly Rgb[]): Light {
    const mean = (colors: readonly Rgb[]): number[] =>
      CHANNELS.map(
        (c) => colors.reduce((sum, rgb) => sum + rgb[c] / brightness(rgb), 1) / colors.length,
      );
    const [seen, typical] = [mean(samples), mean(samples.map((_, i) => TYPICAL[i % 6]))];
    return new Light(
      samples,
      samples.length / 6,
      TYPICAL.map((color) => color.map((value, c) => (value * seen[c]) / typical[c])),
    );
  }

  copy(): Light {
    return Object.assign(new Light(this.samples, this.perPicture, this.palette, this.gains), this);
  }

  /** The same light, with two colours under each other's names. */
  swapped([a, b]: readonly number[]): Light {
    return Object.assign(this.copy(), {
      palette: this.palette.with(a, this.palette[b]).with(b, this.palette[a]),
    });
  }

  /** For each sample, the cost of each colour. */
  costs(): number[][] {
    return this.samples.map((_, i) => range(6).map((color) => this.#explain(i, color).cost));
  }

  /** The cost of a whole reading in this light, the light's own included. */
  total(colors: readonly number[]): number {
    const stickers = colors.reduce((sum, color, i) => sum + this.#explain(i, color).cost, 0);
    const spread = this.samples.reduce(
      (sum, seen) => sum + Math.log(varianceOf(seen, this.noise) * this.shading),
      0,
    );
    return [...this.oddities(), ...this.misnamings(), ...this.#likenesses()].reduce(
      (sum, cost) => sum + cost,
      stickers + spread,
    );
  }

  /** How unlike its name each of the cube's colours looks, and how unlike the others each picture's light. */
  oddities(): number[] {
    return [
      ...this.#typical().map((color, i) => explain(this.palette[i], color, VARIETY, 0.35).cost),
      ...this.gains.map((gain) => tailed((Math.hypot(...castOf(gain)) / CAST) ** 2, 2)),
    ];
  }

  /** In any light white is bluer than yellow, and orange is yellower or brighter than red. */
  misnamings(): number[] {
    const [white, red, , yellow, orange] = this.palette;
    const blueness = (color: Rgb): number => color[2] / brightness(color);
    const orangeness = ([r, g, b]: Rgb): number => (g - b) / r + 0.15 * Math.log(r);
    return [blueness(white) - blueness(yellow), orangeness(orange) - orangeness(red)].map(
      (lead) => MISNAMED / (1 + Math.exp(lead / 0.03)),
    );
  }

  /**
   * One step towards the light that best explains each sample having each colour with some weight.
   *
   * @param trust How much the samples count against what is typical.
   */
  refit(weights: readonly (readonly number[])[], trust = 1): void {
    const typical = this.#typical();
    this.palette = this.#improved(
      this.palette,
      weights,
      (_, color) => color,
      (color, c) => {
        const spread = VARIETY * brightness(typical[color]);
        return [typical[color][c], 1 / trust / spread ** 2];
      },
    );
    this.gains = this.#improved(
      this.gains,
      weights,
      (i) => Math.floor(i / this.perPicture),
      (picture, c) => {
        const gain = this.gains[picture];
        return [gain[c] * Math.exp(-castOf(gain)[c]), 1 / trust / (CAST * gain[c]) ** 2];
      },
    );
  }

  /** Sets the noise and the shading to what is left in a reading. */
  calibrate(colors: readonly number[]): void {
    const all = colors.map((color, i) => this.#explain(i, color));
    // The medians of errors that follow the costs are near 1.66 and 0.74. Fitting has used some up.
    const error = quantile(all.map(({ error }) => error));
    this.noise = Math.max(MIN_NOISE, this.noise * Math.sqrt(error / 1.1));
    this.shading = Math.max(MIN_SHADE, quantile(all.map(({ shade }) => Math.abs(shade))) / 0.6);
  }

  /** No cube has two colours that are all but the same. Without this, one could stand for the other's glare. */
  #likenesses(): number[] {
    return this.palette.flatMap((color, i) =>
      this.palette.slice(0, i).map((other) => {
        const apart = Math.min(
          explain(color, other, 0.03, 0.25).cost,
          explain(other, color, 0.03, 0.25).cost,
        );
        return 4 * Math.max(0, APART - apart);
      }),
    );
  }

  #expected(sample: number, color: number): Rgb {
    const gain = this.gains[Math.floor(sample / this.perPicture)];
    const own = this.palette[color];
    return [own[0] * gain[0], own[1] * gain[1], own[2] * gain[2]];
  }

  #explain(sample: number, color: number): Explanation {
    return explain(this.samples[sample], this.#expected(sample, color), this.noise, this.shading);
  }

  /** The typical colours, in the light that all pictures have in common. */
  #typical(): Rgb[] {
    const dotted = (colors: Rgb[], c: number): number =>
      colors.reduce((sum, color, i) => sum + color[c] * TYPICAL[i][c], 0);
    const cast = CHANNELS.map((c) => dotted(this.palette, c) / dotted(TYPICAL, c));
    return TYPICAL.map((color) => color.map((value, c) => value * cast[c]));
  }

  /**
   * Weighted least squares for one of the two factors, the palette or the gains, with the other held.
   * `prior` gives the value that a channel is drawn to, and how strongly.
   */
  #improved(
    factors: readonly Rgb[],
    weights: readonly (readonly number[])[],
    owner: (sample: number, color: number) => number,
    prior: (index: number, channel: number) => [value: number, weight: number],
  ): Rgb[] {
    const sums = factors.map((_, index) =>
      CHANNELS.map((c) => {
        const [value, weight] = prior(index, c);
        return { above: value * weight, below: weight };
      }),
    );
    const shades = factors.map(() => ({ above: 0, below: 0.1 }));
    this.samples.forEach((seen, i) =>
      weights[i].forEach((likelihood, color) => {
        if (likelihood < 0.01) return;
        const index = owner(i, color);
        const expected = this.#expected(i, color);
        const { whole, share, glare, error, shade, variance } = this.#explain(i, color);
        const weight = (likelihood * 6) / (4 + error) / variance;
        for (let c = 0; c < 3; c++) {
          if (whole[c] > seen[c]) continue;
          const slope = (share * expected[c]) / factors[index][c];
          sums[index][c].above += weight * slope * (seen[c] - glare);
          sums[index][c].below += weight * slope * slope;
        }
        const trust = likelihood / (1 + (shade / this.shading) ** 2 / 4);
        shades[index].above += trust * shade;
        shades[index].below += trust;
      }),
    );
    return sums.map((channels, index) => {
      const level = Math.exp(shades[index].above / shades[index].below);
      return channels.map(({ above, below }) => Math.max(0.01, (level * above) / below));
    });
  }
}

/** A gain's colour apart from its brightness, in logarithms. */
function castOf(gain: Rgb): number[] {
  const level = Math.log(gain[0] * gain[1] * gain[2]) / 3;
  return gain.map((part) => Math.log(part) - level);
}
