// What lies behind a cube, as linear light: three numbers for each pixel.
import { between } from './chance.mjs';

function anyColor(random) {
  const [grey, vividness] = [random(), random() ** 2];
  return [0, 0, 0].map(() => (grey * (1 - vividness) + random() * vividness) ** 2.2);
}

/** Strews bars and ovals over the pixels. */
export function strew(pixels, { width, height, clutter }, random) {
  for (let shape = 0; shape < clutter; shape++) {
    const [x, y, angle] = [random() * width, random() * height, random() * Math.PI];
    const [long, short] = [0.3, 0.1].map((most) => (0.01 + most * random() ** 2) * width);
    const [fill, isRound, cos, sin] = [
      anyColor(random),
      random() < 0.3,
      Math.cos(angle),
      Math.sin(angle),
    ];
    const reach = long + short;
    for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(height, y + reach); row++) {
      for (let at = Math.max(0, Math.floor(x - reach)); at < Math.min(width, x + reach); at++) {
        const u = Math.abs((at - x) * cos + (row - y) * sin) / long;
        const v = Math.abs((row - y) * cos - (at - x) * sin) / short;
        if (isRound ? u * u + v * v < 1 : u < 1 && v < 1) pixels.set(fill, 3 * (row * width + at));
      }
    }
  }
  return pixels;
}

/** One colour, with clutter on it. */
export function backdrop(setting, random) {
  const pixels = new Float32Array(setting.width * setting.height * 3);
  const base = anyColor(random);
  for (let i = 0; i < pixels.length; i++) pixels[i] = base[i % 3];
  return strew(pixels, setting, random);
}

/** Smooth noise from 0 to 1, whose hills are about 1 apart. */
function noiseOf(random) {
  const table = Float32Array.from({ length: 1024 }, random);
  const at = (x, y) => table[((y & 31) << 5) | (x & 31)];
  return (x, y) => {
    const i = Math.floor(x);
    const j = Math.floor(y);
    const s = (x - i) * (x - i) * (3 - 2 * (x - i));
    const t = (y - j) * (y - j) * (3 - 2 * (y - j));
    const top = at(i, j) * (1 - s) + at(i + 1, j) * s;
    return top * (1 - t) + (at(i, j + 1) * (1 - s) + at(i + 1, j + 1) * s) * t;
  };
}

const grey = (level) => [level, level, level];
const offMiddle = (value) => Math.abs(value - Math.floor(value) - 0.5);
const step = (value) => Math.max(0, Math.min(1, value + 0.5));

/** Each gives two colours, and how much of the second there is at a point. The picture is about 1 across. */
const PATTERNS = {
  plain: (random, noise) => [anyColor(random), grey(0.3), (x, y) => 0.2 * noise(3 * x, 3 * y)],
  cloth(random, noise) {
    const level = random() < 0.6 ? 0.75 : 0.03;
    return [
      grey(level),
      grey(level / 2),
      (x, y) => Math.max(0, 2 * noise(2 * x, 12 * y + 3 * noise(3 * x, 3 * y)) - 1),
    ];
  },
  wood(random, noise) {
    const level = between(random, 0.3, 1.2);
    const [light, dark] = [[0.6, 0.4, 0.2], [0.3, 0.15, 0.06]].map((color) => color.map((value) => value * level)); // prettier-ignore
    return [light, dark, (x, y) => noise(3 * x, 70 * y + 5 * noise(3 * x, 4 * y))];
  },
  marble(random, noise) {
    const colors = random() < 0.6 ? [[0.03, 0.045, 0.04], grey(0.7)] : [grey(0.7), grey(0.1)];
    const vein = (x, y) =>
      Math.abs(0.65 * noise(x, y) + 0.25 * noise(3 * x, 3 * y) + 0.1 * noise(9 * x, 9 * y) - 0.5);
    return [...colors, (x, y) => 1 / (1 + (45 * vein(8 * x, 11 * y)) ** 2)];
  },
  terrazzo: (random, noise) => [
    grey(between(random, 0.3, 0.6)),
    grey(0.03),
    (x, y) => step(25 * (0.7 * noise(13 * x, 13 * y) + 0.3 * noise(41 * y, 41 * x) - 0.5)),
  ],
  tiles(random, noise) {
    const count = between(random, 5, 14);
    const tile = (x, y) =>
      0.25 * noise(Math.floor(x), Math.floor(y)) +
      0.75 * step(25 * (Math.max(offMiddle(x), offMiddle(y)) - 0.45));
    return [
      anyColor(random),
      grey(random() < 0.5 ? 0.02 : 0.7),
      (x, y) => tile(count * x, count * y),
    ];
  },
  keys(random, noise) {
    const count = between(random, 7, 13);
    const key = (x, y) => {
      const off = Math.max(offMiddle(x + 0.3 * Math.floor(y)), offMiddle(y));
      return off < 0.14 ? step(9 * (noise(9 * x, 9 * y) - 0.55)) : step(25 * (off - 0.41));
    };
    const colors = random() < 0.5 ? [grey(0.02), grey(0.45)] : [grey(0.75), grey(0.05)];
    return [...colors, (x, y) => key(count * x, count * y)];
  },
};
export const GROUNDS = Object.keys(PATTERNS);

/** A surface of one of the GROUNDS, at any angle and in perspective. */
export function ground(name, { width, height }, random) {
  const [first, second, shareAt] = PATTERNS[name](random, noiseOf(random));
  const [angle, slope] = [random() * Math.PI, 0.7 * random()];
  const [cos, sin, long] = [Math.cos(angle), Math.sin(angle), Math.max(width, height)];
  const pixels = new Float32Array(width * height * 3);
  for (let row = 0, at = 0; row < height; row++) {
    const depth = 1 / (1 + slope * (row / height - 0.5));
    const y = ((row - height / 2) / long) * depth;
    for (let column = 0; column < width; column++) {
      const x = ((column - width / 2) / long) * depth;
      const share = shareAt(x * cos + y * sin, y * cos - x * sin);
      for (let c = 0; c < 3; c++) pixels[at++] = first[c] + (second[c] - first[c]) * share;
    }
  }
  return pixels;
}
