// Draws photos that show three faces of a cube, from a seed. It shares no code with the scanner, and runs in a page too.
import { ground, GROUNDS, strew } from './drawing/backdrops.mjs';
import { between, pick, shuffled } from './drawing/chance.mjs';
import { anyPose, cameraAt, facesAt, slotsAt } from './drawing/corner-camera.mjs';
import { surfaceOf } from './drawing/cubies.mjs';
import { blurred, developedByTables } from './drawing/develop.mjs';
import { anySkin, drawLimbs, handOn, isUnder } from './drawing/hand.mjs';
import { sitting } from './drawing/sitting.mjs';

export { GROUNDS };

/** Choices for a large cube in good light, with nothing in the way. */
export const EASY = {
  body: 'black', ground: 'plain', clutter: 0, hand: false, fingers: 0, glare: 0, blur: false, noise: 2,
  warmth: 0, exposure: 0.9, logo: false, shade: 0.25, unequal: 0.15, spans: [0.65, 0.8],
}; // prettier-ignore

/** What the corner photos of one sitting have in common. It serves `photo` too. Any of it can be chosen. */
export function cornerSitting(random, choices = {}) {
  const hand = random() < 0.5;
  return {
    ...sitting(random, choices),
    ...pick(random, [{ width: 512, height: 384 }, { width: 384, height: 512 }]), // prettier-ignore
    exposure: between(random, 0.5, 1.3),
    ground: pick(random, GROUNDS),
    clutter: pick(random, [0, 6, 30]),
    /** Whether a hand lies behind the cube, and how many fingers lie on stickers: 0 to 3. */
    hand,
    fingers: random() < 0.6 && (choices.hand ?? hand) ? 1 : 0,
    skin: anySkin(random),
    /** The least and the most of the picture's shorter side that the cube takes. */
    spans: [0.35, 0.9],
    /** How much the faces differ in breadth, and how much light the darkest has lost. */
    unequal: 0.45,
    shade: between(random, 0.2, 0.75),
    /** The radius of the cubies' inner corners, and how dark the seams between cubies are. */
    roundness: pick(random, [0.08, 0.2, 0.35]),
    seam: between(random, 0.45, 0.9),
    ...choices,
  };
}

/** Calls `visit` for each pixel of the square that reaches some way from a point. */
function around([x, y], reach, { width, height }, visit) {
  for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(height, y + reach); row++)
    for (let at = Math.max(0, Math.floor(x - reach)); at < Math.min(width, x + reach); at++)
      visit(at, row, 3 * (row * width + at));
}

function castShadow(pixels, { middle, radius }, setting, random) {
  const [x, y] = middle.map((at) => at + radius * between(random, -0.6, 0.6));
  const [depth, softness] = [between(random, 0.2, 0.8), between(random, 0.1, 0.6)];
  around([x, y], 1.2 * radius, setting, (column, row, at) => {
    const inside = 1.2 - Math.sqrt((column - x) ** 2 + (row - y) ** 2) / radius;
    const light = 1 - depth * Math.max(0, Math.min(1, inside / softness));
    for (let c = 0; c < 3; c++) pixels[at + c] *= light;
  });
}

/** Each face's light: its strength and colour, how it falls off, and the sheen and the glare that it mirrors. */
function lightsOf({ onFace, radius }, { shade, glare }, random) {
  const [hasGlare, glaring] = [random() < glare, pick(random, [0, 1, 2])];
  return shuffled([0, random(), 1], random).map((loss, k) => {
    const warmth = between(random, -0.25, 0.25) * shade * loss;
    const isGlaring = hasGlare && k === glaring;
    return {
      gains: [warmth, 0, -warmth].map((cast) => (1 - shade * loss) * Math.exp(cast)),
      falls: [0, 1].map(() => between(random, -0.1, 0.4) * shade),
      sheen: random() ** 2 * (isGlaring ? 0.14 : 0.015),
      bevel: 0.1 * random() ** 2,
      shine: between(random, 0.15, 0.9) * Number(isGlaring),
      shineAt: onFace(k, random(), random()),
      shineWidth: radius * between(random, 0.05, 0.2),
    };
  });
}

function drawCube(pixels, camera, faces, setting, random) {
  const { eye, ahead, right, down } = camera;
  const size = Math.sqrt(faces[0].length);
  const surfaces = faces.map((letters) => surfaceOf(setting, letters, size));
  const lights = lightsOf(camera, setting, random);
  const spots = camera.radius > 300 ? [0.5] : [0.25, 0.75];
  const share = 1 / spots.length ** 2;
  const [ray, sum] = [new Float64Array(3), new Float64Array(3)];
  const spot = { color: [], shade: 0.5, isBevel: false };
  /** Adds what is seen at a point to the sum, if that is the cube. */
  const cast = (x, y) => {
    for (let i = 0; i < 3; i++) ray[i] = ahead[i] + x * right[i] + y * down[i];
    for (let k = 0; k < 3; k++) {
      const reach = (1 - eye[k]) / ray[k];
      const across = (1 - eye[(k + 1) % 3] - reach * ray[(k + 1) % 3]) / 2;
      const along = (1 - eye[(k + 2) % 3] - reach * ray[(k + 2) % 3]) / 2;
      if (!(across >= 0 && across <= 1 && along >= 0 && along <= 1)) continue;
      if (!surfaces[k](across * size, along * size, spot)) return false;
      const { gains, falls, sheen, bevel, shine, shineAt, shineWidth } = lights[k];
      const off = ((x - shineAt[0]) ** 2 + (y - shineAt[1]) ** 2) / shineWidth ** 2;
      const mirrored = sheen + (spot.isBevel ? bevel : 0) + (shine && shine * Math.exp(-off / 2));
      const lit = 1 - falls[0] * across - falls[1] * along;
      for (let c = 0; c < 3; c++)
        sum[c] += spot.shade * (spot.color[c] * gains[c] * lit + mirrored);
      return true;
    }
    return false;
  };
  around(camera.middle, 1.15 * camera.radius, setting, (x, y, at) => {
    let hits = 0;
    sum[0] = sum[1] = sum[2] = 0;
    for (const dy of spots) for (const dx of spots) if (cast(x + dx, y + dy)) hits++;
    for (let c = 0; c < 3; c++) pixels[at + c] += share * (sum[c] - hits * pixels[at + c]);
  });
}

/** For each sticker in sight, the share of it that lies under a finger or outside the picture. */
function coverOf({ onFace }, size, fingers, { width, height }) {
  const spots = [0.18, 0.34, 0.5, 0.66, 0.82];
  const isHidden = ([x, y]) =>
    x < 0 || y < 0 || x > width || y > height || isUnder(fingers, [x, y]);
  return Array.from({ length: 3 * size * size }, (_, i) => {
    const [k, row, column] = [Math.floor(i / size / size), Math.floor(i / size) % size, i % size];
    const points = spots.flatMap((u) =>
      spots.map((v) => onFace(k, (column + u) / size, (row + v) / size)),
    );
    return points.filter(isHidden).length / points.length;
  });
}

/**
 * A photo of the corner `hold` of `colors`, such as 'URF' or [0, 1, 2]. `setting.pose` fixes any part of the
 * pose (see `anyPose`): with the same seed, nothing else changes, as between the frames of a film.
 * Beside its pixels, the picture has the truth:
 * - `outline`: the near corner, and then the six of the silhouette, clockwise;
 * - `faces`: the letters of the three faces, clockwise, each row by row from the near corner;
 * - `slots` and `covered`: for each of those letters, its place in `colors` and the share of it that is hidden.
 */
export function cornerPhoto(colors, hold, setting, random) {
  const size = Math.sqrt(colors.length / 6);
  const slots = slotsAt(facesAt(hold), size);
  const letters = slots.map((slot) => colors[slot]).join('');
  const faces = [0, 1, 2].map((k) => letters.slice(k * size * size, (k + 1) * size * size));
  const camera = cameraAt({ ...anyPose(setting, random), ...setting.pose }, setting);
  const { front, behind } = handOn(camera, size, setting, random);
  const pixels = strew(ground(setting.ground, setting, random), setting, random);
  castShadow(pixels, camera, setting, random);
  drawLimbs(pixels, behind, setting);
  drawCube(pixels, camera, faces, setting, random);
  drawLimbs(pixels, front, setting);
  return {
    ...developedByTables(setting.blur ? blurred(pixels, setting.width) : pixels, setting, random),
    outline: { size, corners: camera.corners },
    faces,
    slots,
    covered: coverOf(camera, size, front, setting),
  };
}

/** Photos of any two opposite corners of a cube, which together show all of it. */
export function cornerPhotosOf(colors, random, choices) {
  const setting = cornerSitting(random, choices);
  const near = shuffled([0, 1, 2], random).map((face) => face + pick(random, [0, 3]));
  return [near, near.map((face) => (face + 3) % 6)].map((hold) =>
    cornerPhoto(colors, hold, setting, random),
  );
}
