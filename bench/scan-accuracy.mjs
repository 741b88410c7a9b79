// With a folder that holds photos/, photos-unordered/ and sticker-colors.json as its argument, this also reads those.
import jpeg from 'jpeg-js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CubeStore } from '../dist/index.js';
import { range } from '../dist/model/core/math/numbers.js';
import { puzzleNamed } from '../dist/model/puzzles/registry.js';
import { randomColors } from '../dist/model/solvers/random-state.js';
import { scanFaces } from '../dist/scan.js';
import {
  faultsOf,
  photosOf,
  redrawn,
  retaken,
  shuffled,
  turned,
} from '../tests/support/pictures.mjs';
import { report, seeded } from './measure.mjs';

const CUBES = Number(process.env.CUBES ?? 200);
const random = seeded(20261225);
const rows = {};
const misses = [];

/** The picture's own faces, each turned any way, must be those of the cube that was read. */
function faultsByFaces({ colors, uncertain }, faces) {
  const { pattern } = puzzleNamed(`${Math.sqrt(faces[0].length)}x${Math.sqrt(faces[0].length)}`);
  const spun = (face) => [...face].map((_, cell) => face[pattern.spin(cell)]).join('');
  const ways = faces.flatMap((face) => [
    face,
    spun(face),
    spun(spun(face)),
    spun(spun(spun(face))),
  ]);
  const wrong = range(6).flatMap((face) =>
    ways
      .map((way) =>
        range(way.length)
          .map((cell) => face * way.length + cell)
          .filter((slot) => way[slot % way.length] !== colors[slot]),
      )
      .reduce((a, b) => (b.length < a.length ? b : a)),
  );
  return {
    wrong: wrong.length,
    unmarked: wrong.filter((slot) => !uncertain.includes(slot)).length,
  };
}

async function count(name, pictures, truth, set) {
  const row = (rows[name] ??= {
    right: 0,
    'right, with doubts': 0,
    'wrong, all in doubt': 0,
    'wrong, not all in doubt': 0,
    refused: 0,
  });
  const scan = await scanFaces(pictures).catch((error) => error);
  const isSize = scan.colors?.length === [truth].flat().join('').length;
  const { wrong = 1, unmarked = 1 } = !isSize
    ? {}
    : Array.isArray(truth)
      ? faultsByFaces(scan, truth)
      : faultsOf(scan, truth);
  if (!scan.colors) row.refused++;
  else if (!wrong) row[scan.uncertain.length ? 'right, with doubts' : 'right']++;
  else row[unmarked ? 'wrong, not all in doubt' : 'wrong, all in doubt']++;
  if (set && wrong)
    misses.push({
      set,
      result:
        scan.message?.slice(0, 90) ??
        `${scan.puzzle}: ${wrong} wrong, ${unmarked} unmarked, ${scan.uncertain.length} doubts`,
    });
}

/** Nine samples as squares on a black body. */
const faceOf = (samples) =>
  redrawn(120, 120, (x, y) =>
    (x + 3) % 40 < 6 || (y + 3) % 40 < 6
      ? [0, 0, 0]
      : samples[3 * Math.floor(y / 40) + Math.floor(x / 40)],
  );

const mixed = (pictures) =>
  shuffled(pictures, random).map((picture) => turned(picture, Math.floor(4 * random())));

const doubled = { 'the right two named': 0, 'refused otherwise': 0, accepted: 0 };
async function countDoubled(pictures, times) {
  while (times--) {
    const [kept, lost] = shuffled(range(6), random);
    const error = await scanFaces(pictures.with(lost, retaken(pictures[kept], random))).catch(
      (error) => error,
    );
    const isNamed = String(error.pictures) === String([kept, lost].sort());
    doubled[error.colors ? 'accepted' : isNamed ? 'the right two named' : 'refused otherwise']++;
  }
}

const [folder] = process.argv.slice(2);
const json = (name) => (folder ? JSON.parse(readFileSync(join(folder, name), 'utf8')) : []);
const read = (names, ...path) =>
  [...names].map((name) => jpeg.decode(readFileSync(join(folder, ...path, `${name}.jpg`))));
const ROUNDS = Number(process.env.ROUNDS ?? 5);
for (const { set, facelets } of json('photos/index.json')) {
  const pictures = read('URFDLB', 'photos', set);
  for (let round = 0; round < ROUNDS; round++)
    await count('photos, mixed', mixed(pictures), facelets, set);
  await countDoubled(pictures, ROUNDS);
}
for (const { set, facelets, faces } of json('photos-unordered/index.json')) {
  const pictures = read('123456', 'photos-unordered', set);
  await count('photos of all sizes, mixed', mixed(pictures), faces ?? facelets, set);
  if (!/solved|swapped/.test(set)) await countDoubled(pictures, Math.ceil(0.6 * ROUNDS));
}
for (const { rgb, facelets } of json('sticker-colors.json')) {
  const pictures = range(6).map((face) => faceOf(rgb.slice(9 * face, 9 * face + 9)));
  await count('samples, as given', pictures, facelets);
  await count('samples, mixed', mixed(pictures), facelets);
}
for (const size of [2, 3, 4, 5, 6, 7]) {
  const puzzle = `${size}x${size}x${size}`;
  for (let cube = 0; cube < (size === 3 ? CUBES : CUBES / 5); cube++) {
    const colors = randomColors(puzzleNamed(puzzle), random);
    await count(`drawn ${puzzle}`, photosOf(colors, random), colors);
  }
  for (let cube = 0; cube < CUBES / 25; cube++) {
    const store = new CubeStore({ puzzle });
    await count('drawn, solved', photosOf(store.colors, random), store.colors);
    store.runAlg(
      shuffled([...'URFDLB'], random)
        .slice(0, 2)
        .join(' '),
    );
    await count('drawn, two turns from solved', photosOf(store.colors, random), store.colors);
  }
}
report('Cubes read', rows);
if (!folder) process.exit();
report('Real sets that were not read exactly', misses);
report('Real scrambled sets with one picture twice, dimmed and a little turned', [doubled]);
