// Draws photos of a cube from a seed, by casting rays at it. It shares no code with the scanner.
import { puzzleNamed } from '../../dist/model/puzzles/registry.js';
import { backdrop } from './drawing/backdrops.mjs';
import { shuffled } from './drawing/chance.mjs';
import { blurred, developed } from './drawing/develop.mjs';
import { hueTurned, sitting } from './drawing/sitting.mjs';
import { dot, FACES, mix, spun } from './drawing/space.mjs';

export { cornerPhoto, cornerPhotosOf, cornerSitting, EASY } from './corner-photos.mjs';
export { shuffled } from './drawing/chance.mjs';
export { BODIES, SCHEMES, sitting } from './drawing/sitting.mjs';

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

/** A picture with every hue turned by some degrees, as if its cube had other colours. */
export const withHuesTurned = ({ width, height, data }, degrees) =>
  redrawn(width, height, (x, y) => {
    const at = 4 * (y * width + x);
    return hueTurned([data[at], data[at + 1], data[at + 2]], degrees);
  });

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
