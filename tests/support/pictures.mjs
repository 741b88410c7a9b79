// Draws photos of a cube from a seed, by casting rays at it. It shares no code with the scanner.
import { puzzleNamed } from '../../dist/model/puzzles/registry.js';

/** Three makes of cube: classic stickers, bright ones, and pastel plastic. */
const PALETTES = [
  { w: '#f2f2ee', r: '#b71234', g: '#009b48', y: '#ffd500', o: '#ff5800', b: '#0046ad' },
  { w: '#ffffff', r: '#e8201c', g: '#3fd12e', y: '#e9f21f', o: '#ff7a0e', b: '#1477e8' },
  { w: '#ece8dc', r: '#e0403c', g: '#4cb85a', y: '#f2cf3a', o: '#f5823a', b: '#2f62c4' },
];
export const BODIES = ['black', 'white', 'stickerless'];

/** For U R F D L B: the outward direction, then the face's right and down in the net. */
const FACES = [
  [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
  [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
  [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
  [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
  [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
  [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
]; // prettier-ignore

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const mix = (a, s, b, t) => a.map((value, i) => value * s + b[i] * t);
const linear = (hex) => [1, 3, 5].map((at) => (parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2);
const spun = (a, b, angle) => [
  mix(a, Math.cos(angle), b, Math.sin(angle)),
  mix(a, -Math.sin(angle), b, Math.cos(angle)),
];

export function shuffled(items, random) {
  return items
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
}

/** What the six photos of one sitting have in common. */
export function sitting(random, choices = {}) {
  const within = (reach) => (2 * random() - 1) * reach;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const palette = Object.entries(pick(PALETTES)).map(([letter, hex]) => [
    letter,
    linear(hex).map((value) => 0.01 + 0.85 * value * Math.exp(within(0.12))),
  ]);
  return {
    width: 400,
    height: 300,
    palette: Object.fromEntries(palette),
    body: pick(BODIES),
    gap: 0.04 + 0.06 * random(),
    logo: random() < 0.6,
    warmth: within(0.45),
    exposure: 0.25 + random(),
    noise: 1 + 5 * random(),
    blur: random() < 0.4,
    glare: 0.4,
    tilt: 0.45,
    clutter: 40,
    ...choices,
  };
}

function backdrop({ width, height, clutter }, random) {
  const color = () => {
    const [grey, vividness] = [random(), random() ** 2];
    return [0, 0, 0].map(() => (grey * (1 - vividness) + random() * vividness) ** 2.2);
  };
  const pixels = new Float32Array(width * height * 3);
  const base = color();
  for (let i = 0; i < pixels.length; i++) pixels[i] = base[i % 3];
  for (let shape = 0; shape < clutter; shape++) {
    const [x, y, angle] = [random() * width, random() * height, random() * Math.PI];
    const [long, short] = [0.3, 0.1].map((most) => (0.01 + most * random() ** 2) * width);
    const [fill, isRound, cos, sin] = [color(), random() < 0.3, Math.cos(angle), Math.sin(angle)];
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

/** The colour at a point of a face, which runs from 0 to 3 each way. */
function surface({ palette, body, gap, logo }, letters, across, along) {
  const count = Math.sqrt(letters.length);
  const [x, y] = [(across * count) / 3, (along * count) / 3];
  const [column, row] = [x, y].map((value) => Math.max(0, Math.min(count - 1, Math.floor(value))));
  const [u, v] = [x - column - 0.5, y - row - 0.5];
  const letter = letters[count * row + column];
  const [margin, radius] = body === 'stickerless' ? [0.015, 0.17] : [gap, 0.1];
  const beyond = (offset) => Math.max(0, Math.abs(offset) - 0.5 + margin + radius);
  const outside = Math.hypot(beyond(u), beyond(v)) - radius;
  if (outside > 0) {
    if (body === 'stickerless')
      return palette[letter].map((value) => value * (outside > 0.02 ? 0.03 : 0.4));
    const isCrack = Math.max(Math.abs(u), Math.abs(v)) > 0.488;
    return body === 'black'
      ? [0.012, 0.012, 0.014]
      : isCrack
        ? [0.25, 0.25, 0.25]
        : [0.74, 0.73, 0.7];
  }
  const hasLogo = logo && letter === 'w' && row === (count - 1) / 2 && column === row;
  const isInk = hasLogo && Math.hypot(u, v) < 0.27 && Math.sin(22 * u + 9 * v) > -0.4;
  return isInk ? (u < 0 ? [0.02, 0.1, 0.5] : [0.5, 0.03, 0.03]) : palette[letter];
}

/** A photo of one face of `colors`, turned any way. Without colours it shows only the clutter. */
export function photo(colors, face, setting, random) {
  const { width, height, tilt } = setting;
  const within = (reach) => (2 * random() - 1) * reach;
  let [toEye, right, down] = FACES[face];
  [right, down] = spun(right, down, random() * 2 * Math.PI);
  [toEye, right] = spun(toEye, right, within(tilt));
  [toEye, down] = spun(toEye, down, within(tilt));
  const short = Math.min(width, height);
  const size = short * (0.3 + 0.27 * random());
  const middle = [width, height].map(
    (length) => length / 2 + within(Math.max(0, length / 2 - 0.85 * size)),
  );
  const distance = 8 + 8 * random();
  const focus = (size / 3) * (distance - 1.5);
  const eye = mix(toEye, distance - 1.5, FACES[face][0], 1.5);
  const views = FACES.map((axes, index) => ({
    letters: colors?.slice((colors.length / 6) * index, (colors.length / 6) * (index + 1)),
    lit: 0.45 + 0.55 * dot(axes[0], toEye),
    terms: axes.map((axis) => [eye, right, down, toEye].map((vector) => dot(vector, axis))),
  })).filter(({ terms }) => colors && terms[0][0] > 1.5);

  const pixels = backdrop(setting, random);
  const shine = random() < setting.glare ? 0.15 + 0.6 * random() : 0;
  const [shineX, shineY] = middle.map((at) => at + within(size / 2));
  const shineWidth = size * (0.04 + 0.08 * random());
  const spots = short > 1000 ? [0.5] : [0.25, 0.75];
  for (
    let y = Math.max(0, Math.floor(middle[1] - 1.1 * size));
    y < Math.min(height, middle[1] + 1.1 * size);
    y++
  ) {
    for (
      let x = Math.max(0, Math.floor(middle[0] - 1.1 * size));
      x < Math.min(width, middle[0] + 1.1 * size);
      x++
    ) {
      const at = 3 * (y * width + x);
      const sum = [0, 0, 0];
      const glare =
        shine * Math.exp(-((x - shineX) ** 2 + (y - shineY) ** 2) / 2 / shineWidth ** 2);
      for (const dy of spots) {
        for (const dx of spots) {
          const along = (terms) =>
            terms[1] * (x + dx - middle[0]) + terms[2] * (y + dy - middle[1]) - terms[3] * focus;
          let color;
          for (const { letters, lit, terms } of views) {
            const reach = (1.5 - terms[0][0]) / along(terms[0]);
            const u = terms[1][0] + reach * along(terms[1]);
            const v = terms[2][0] + reach * along(terms[2]);
            if (Math.abs(u) > 1.5 || Math.abs(v) > 1.5) continue;
            color = surface(setting, letters, u + 1.5, v + 1.5).map((value) => value * lit + glare);
          }
          for (let c = 0; c < 3; c++)
            sum[c] += (color ? color[c] : pixels[at + c]) / spots.length ** 2;
        }
      }
      pixels.set(sum, at);
    }
  }
  return developed(setting.blur ? blurred(pixels, width) : pixels, setting, random);
}

function blurred(pixels, width) {
  const smooth = (values, step) =>
    values.map(
      (value, i) => (value + (values[i - step] ?? value) + (values[i + step] ?? value)) / 3,
    );
  return smooth(smooth(pixels, 3), 3 * width);
}

/** Light of its own colour, strength and direction, then the sensor's noise and limits. */
function developed(pixels, { width, height, warmth, exposure, noise }, random) {
  const within = (reach) => (2 * random() - 1) * reach;
  const [warm, green, level] = [
    warmth + within(0.25),
    within(0.12),
    exposure * Math.exp(within(0.4)),
  ];
  const gains = [warm, green, -warm].map((cast) => level * Math.exp(cast));
  const [slopeX, slopeY] = [within(0.8) / width, within(0.8) / height];
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let i = 0; i < width * height; i++) {
    const light = Math.exp(slopeX * ((i % width) - width / 2) + slopeY * (i / width - height / 2));
    for (let c = 0; c < 3; c++) {
      const value = 255 * (pixels[3 * i + c] * gains[c] * light) ** (1 / 2.2);
      data[4 * i + c] = value + (random() - random()) * 2.45 * noise;
    }
  }
  return { width, height, data };
}

/** Six photos of a cube held `wg`, in any order. */
export function photosOf(colors, random, choices) {
  // Smaller stickers need more pixels.
  const area = colors.length > 96 ? { width: 640, height: 480 } : {};
  const setting = sitting(random, { ...area, ...choices });
  return shuffled([0, 1, 2, 3, 4, 5], random).map((face) => photo(colors, face, setting, random));
}

export function redrawn(width, height, colorAt) {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let i = 0; i < width * height; i++)
    data.set(colorAt(i % width, Math.floor(i / width)), 4 * i);
  return { width, height, data };
}

/** A picture after some quarter turns. */
export function turned(picture, turns) {
  const { width, height, data } = picture;
  const at = (x, y) => 4 * ((height - 1 - x) * width + y);
  return turns
    ? turned(
        redrawn(height, width, (x, y) => data.subarray(at(x, y), at(x, y) + 4)),
        turns - 1,
      )
    : picture;
}

/** A picture as if it were taken again: dimmer, in another light, and turned by a few degrees. */
export function retaken({ width, height, data }, random) {
  const angle = (random() < 0.5 ? -1 : 1) * (0.03 + 0.07 * random());
  const level = 0.6 + 0.25 * random();
  const gains = [0, 1, 2].map(() => level * (0.95 + 0.1 * random()));
  const within = (value, length) =>
    Math.max(0, Math.min(length - 1, Math.round(value + length / 2)));
  return redrawn(width, height, (x, y) => {
    const [[u], [v]] = spun([x - width / 2], [y - height / 2], angle);
    const at = 4 * (within(v, height) * width + within(u, width));
    return gains.map((gain, channel) => gain * data[at + channel]);
  });
}

/**
 * How many stickers a scan has wrong, and how many of those aren't in doubt, with the true cube held to suit
 * it best. Its stickers are colour letters, or the names of faces, whose colours the scan's centres then give.
 */
export function faultsOf({ puzzle: name, colors, uncertain }, truth) {
  const puzzle = puzzleNamed(name);
  const isCentre = (slot) => slot % puzzle.pattern.count === puzzle.pattern.center;
  const holds = puzzle.solid.allRotations.map((hold) => {
    const held = [...colors].map((_, slot) => truth[puzzle.slotMap(hold)[slot]]);
    const names = Object.fromEntries(
      held.flatMap((name, slot) =>
        isCentre(slot) && /[A-Z]/.test(name) ? [[name, colors[slot]]] : [],
      ),
    );
    return held.flatMap((name, slot) => ((names[name] ?? name) === colors[slot] ? [] : slot));
  });
  const least = (test) => Math.min(...holds.map((wrong) => wrong.filter(test).length));
  return { wrong: least(() => true), unmarked: least((slot) => !uncertain.includes(slot)) };
}
