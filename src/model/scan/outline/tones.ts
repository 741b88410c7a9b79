import { quantile } from '../picture.js';
import type { Picture } from '../picture.js';

/**
 * A picture for finding edges in. Its brightest parts are at 1 and its shadows are stretched, so that a
 * dark blue sticker stands out from a black body at any exposure.
 */
export class Tones {
  readonly width: number;
  readonly height: number;
  /** Three for each pixel. */
  readonly values: Float32Array;
  #half?: Tones;

  private constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.values = new Float32Array(width * height * 3);
  }

  static of({ width, height, data }: Picture): Tones {
    const brightest: number[] = [];
    for (let i = 0; i < data.length; i += 4 * 53)
      brightest.push(Math.max(data[i], data[i + 1], data[i + 2]));
    const peak = Math.max(40, quantile(brightest, 0.99));
    const curve = new Float32Array(256).map((_, value) => Math.sqrt((value + 8) / (peak + 8)));
    const tones = new Tones(width, height);
    const { values } = tones;
    for (let from = 0, to = 0; from < data.length; from += 4) {
      values[to++] = curve[data[from]];
      values[to++] = curve[data[from + 1]];
      values[to++] = curve[data[from + 2]];
    }
    return tones;
  }

  /** The same at half the size. */
  get half(): Tones {
    return (this.#half ??= this.width > 1 && this.height > 1 ? this.#halved() : this);
  }

  #halved(): Tones {
    const half = new Tones(this.width >> 1, this.height >> 1);
    const { values } = this;
    const line = this.width * 3;
    for (let y = 0, to = 0; y < half.height; y++) {
      for (let x = 0; x < half.width; x++) {
        for (let i = 2 * y * line + 6 * x, end = i + 3; i < end; i++) {
          half.values[to++] =
            (values[i] + values[i + 3] + values[i + line] + values[i + line + 3]) / 4;
        }
      }
    }
    return half;
  }

  has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** The strongest of the three values at a point, or 1 outside. */
  brightnessAt(x: number, y: number): number {
    if (!this.has(x, y)) return 1;
    const at = 3 * ((y | 0) * this.width + (x | 0));
    return Math.max(this.values[at], this.values[at + 1], this.values[at + 2]);
  }

  /** How far apart the colours of two pixels are. */
  contrast(first: number, second: number): number {
    const { values } = this;
    const red = values[3 * first] - values[3 * second];
    const green = values[3 * first + 1] - values[3 * second + 1];
    const blue = values[3 * first + 2] - values[3 * second + 2];
    return Math.sqrt(red * red + green * green + blue * blue);
  }
}
