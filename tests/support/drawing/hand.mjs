// A hand, as limbs in the picture: each is all that lies within a radius of a line.
import { between, pick, shuffled } from './chance.mjs';
import { linear } from './sitting.mjs';
import { mix, spun, unit } from './space.mjs';

const SKINS = ['#f0c0a8', '#e8a898', '#d9a07c', '#c08058', '#94603f', '#5f3d2b'];
export const anySkin = (random) => linear(pick(random, SKINS));

/** The limbs behind the cube, and the `fingers` in front. Each of those ends on a sticker at the rim. */
export function handOn({ middle, radius, onFace }, size, { hand, fingers }, random) {
  const finger = radius * between(random, 0.16, 0.21);
  const tips = shuffled([0, 1, 2], random).map((k) => {
    const place = [
      1 - between(random, 0.2, 0.6) / size,
      (Math.floor(random() * size) + 0.5) / size,
    ];
    return onFace(k, ...(random() < 0.5 ? place : place.reverse()));
  });
  const outwards = (point) => unit(mix(point, 1, middle, -1));
  const veered = ([x, y], angle) => spun([x, y], [-y, x], angle)[0];
  const toWrist = veered(outwards(tips[0]), between(random, -0.6, 0.6));
  const palm = mix(middle, 1, toWrist, 1.25 * radius);
  const front = tips.slice(0, fingers).flatMap((tip, i) => {
    const knuckle = mix(tip, 1, veered(outwards(tip), between(random, -0.5, 0.5)), 0.75 * radius);
    const root =
      i || !hand
        ? mix(knuckle, 1, outwards(knuckle), 4 * radius)
        : mix(palm, 1, toWrist, 0.4 * radius);
    return [
      { from: knuckle, to: root, radius: 1.15 * finger },
      { from: tip, to: knuckle, radius: finger, hasNail: true },
    ];
  });
  const side = random() < 0.5 ? -1 : 1;
  const behind = [
    ...[0.9, 1.3, 1.7].flatMap((angle) => {
      const knuckle = mix(
        middle,
        1,
        veered(toWrist, side * angle),
        between(random, 1, 1.25) * radius,
      );
      return [
        { from: palm, to: knuckle, radius: 1.1 * finger },
        { from: knuckle, to: middle, radius: finger },
      ];
    }),
    { from: palm, to: mix(palm, 1, toWrist, 9 * radius), radius: 0.55 * radius },
  ];
  return { front, behind: hand ? behind : [] };
}

/** How far a point is from a limb's line, in radii. */
function reach({ from, to, radius }, x, y) {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = Math.max(
    0,
    Math.min(1, ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy)),
  );
  return Math.sqrt((x - from[0] - along * dx) ** 2 + (y - from[1] - along * dy) ** 2) / radius;
}

export const isUnder = (limbs, [x, y]) => limbs.some((limb) => reach(limb, x, y) < 1);

/** Draws limbs as one rounded shape, with a soft shadow round it. */
export function drawLimbs(pixels, limbs, { width, height, skin }) {
  if (!limbs.length) return;
  const SHADOW = 1.5;
  const nearest = new Float32Array(width * height).fill(SHADOW);
  for (const limb of limbs) {
    const [[left, right], [top, bottom]] = [width, height].map((length, i) => [
      Math.max(0, Math.floor(Math.min(limb.from[i], limb.to[i]) - SHADOW * limb.radius)),
      Math.min(length, Math.max(limb.from[i], limb.to[i]) + SHADOW * limb.radius),
    ]);
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++)
        nearest[y * width + x] = Math.min(nearest[y * width + x], reach(limb, x + 0.5, y + 0.5));
  }
  const nails = limbs
    .filter(({ hasNail }) => hasNail)
    .map(({ from, to, radius }) => ({
      from,
      to: mix(from, 0.87, to, 0.13),
      radius: 0.62 * radius,
    }));
  for (let i = 0; i < nearest.length; i++) {
    const off = nearest[i];
    if (off >= SHADOW) continue;
    const share = Math.max(0, Math.min(1, 0.5 + (1 - off) * limbs[0].radius));
    const shadow = 1 - 0.45 * Math.min(1, (SHADOW - off) / (SHADOW - 1)) ** 2;
    const lit = 0.35 + 0.5 * Math.sqrt(Math.max(0, 1 - off * off));
    const nail = off < 0.7 && nails.some((limb) => reach(limb, i % width, i / width) < 1) ? 0.1 : 0;
    for (let c = 0; c < 3; c++)
      pixels[3 * i + c] = pixels[3 * i + c] * shadow * (1 - share) + (skin[c] * lit + nail) * share;
  }
}
