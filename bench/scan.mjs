// With a folder that holds photos/index.json and sticker-colors.json as its argument, this also reads those.
import jpeg from 'jpeg-js';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CubeStore } from '../dist/index.js';
import { CUBE } from '../dist/model/solver/cubie.js';
import { randomColors } from '../dist/model/solving/random-state.js';
import { scanFaces } from '../dist/scan.js';
import { jpegOf } from '../tests/support/photo-files.mjs';
import { photosOf, shuffled } from '../tests/support/pictures.mjs';
import { inBrowser } from './browser.mjs';
import { median, report, rounded, seeded } from './measure.mjs';

const random = seeded(20261225);
const rows = {};

/** Whether colours held `wg` are the cube of some facelets, which may be in any hold and any symbols. */
function isSameCube(colors, facelets) {
  const store = new CubeStore();
  store.runRbk(`#! pieces ${colors}`);
  const byCenters = (text) =>
    String(
      [...text].map((symbol) => [4, 13, 22, 31, 40, 49].findIndex((at) => text[at] === symbol)),
    );
  const holds = [...'wrgyob'].flatMap((top, i) =>
    [...'wrgyob'].filter((_, j) => j % 3 !== i % 3).map((front) => top + front),
  );
  return holds.some(
    (hold) => byCenters(Object.assign(store, { hold }).colors) === byCenters(facelets),
  );
}

async function count(name, pictures, facelets) {
  const row = (rows[name] ??= {
    right: 0,
    'right, with doubts': 0,
    'wrong, with doubts': 0,
    'wrong, no doubt': 0,
    refused: 0,
  });
  const scan = await scanFaces(pictures).catch(() => undefined);
  if (!scan) row.refused++;
  else if (isSameCube(scan.colors, facelets))
    row[scan.uncertain.length ? 'right, with doubts' : 'right']++;
  else row[scan.uncertain.length ? 'wrong, with doubts' : 'wrong, no doubt']++;
}

function redrawn(width, height, colorAt) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let i = 0; i < width * height; i++)
    data.set(colorAt(i % width, Math.floor(i / width)), 4 * i);
  return { width, height, data };
}

function turned(picture, turns = Math.floor(4 * random())) {
  const { width, height, data } = picture;
  const at = (x, y) => 4 * ((height - 1 - x) * width + y);
  return turns
    ? turned(
        redrawn(height, width, (x, y) => data.subarray(at(x, y), at(x, y) + 4)),
        turns - 1,
      )
    : picture;
}

/** Nine samples as squares on a black body. */
const faceOf = (samples) =>
  redrawn(120, 120, (x, y) =>
    (x + 3) % 40 < 6 || (y + 3) % 40 < 6
      ? [0, 0, 0]
      : samples[3 * Math.floor(y / 40) + Math.floor(x / 40)],
  );

const mixed = (pictures) => shuffled(pictures, random).map((picture) => turned(picture));

const [folder] = process.argv.slice(2);
const json = (name) => (folder ? JSON.parse(readFileSync(join(folder, name), 'utf8')) : []);
for (const { set, facelets } of json('photos/index.json')) {
  const pictures = [...'URFDLB'].map((face) =>
    jpeg.decode(readFileSync(join(folder, 'photos', set, `${face}.jpg`))),
  );
  for (let round = 0; round < 5; round++)
    await count('photos, each set mixed 5 times', mixed(pictures), facelets);
}
for (const { rgb, facelets } of json('sticker-colors.json')) {
  const pictures = [0, 1, 2, 3, 4, 5].map((face) => faceOf(rgb.slice(9 * face, 9 * face + 9)));
  await count('samples, as given', pictures, facelets);
  await count('samples, mixed', mixed(pictures), facelets);
}
for (let cube = 0; cube < Number(process.env.CUBES ?? 200); cube++) {
  const colors = randomColors(CUBE, random);
  await count('drawn photos', photosOf(colors, random), colors);
}
report('Cubes read', rows);

const colors = randomColors(CUBE, random);
const photos = photosOf(colors, random, { width: 1000, height: 750, body: 'black' });
const scratch = mkdtempSync(join(tmpdir(), 'rubik-net-'));
await inBrowser(async (open) => {
  const encoder = await open();
  const paths = photos.map((_, i) => join(scratch, `${i}.jpg`));
  for (const [i, picture] of photos.entries())
    writeFileSync(paths[i], await jpegOf(encoder, picture, { scale: 4, sideways: true }));
  await encoder.close();
  const runs = [];
  for (let run = 0; run < 5; run++) {
    const page = await open();
    await page.click('details:has(rubik-scanner) > summary');
    await page.evaluate(() => {
      const { store } = document.querySelector('rubik-net');
      const input = document.querySelector('rubik-scanner').shadowRoot.querySelector('[type=file]');
      globalThis.timing = new Promise((resolve) => {
        input.addEventListener('input', () => {
          const start = performance.now();
          let [last, pause] = [start, 0];
          const timer = setInterval(() => {
            pause = Math.max(pause, performance.now() - last);
            last = performance.now();
            const { painting } = store.work;
            if (!painting) return;
            clearInterval(timer);
            resolve({
              ms: last - start,
              pause,
              colors: painting.colors.map((color) => 'wrgyob'[color]).join(''),
            });
          }, 4);
        });
      });
    });
    await (await page.$('rubik-scanner >>> [type=file]')).uploadFile(...paths);
    runs.push(await page.evaluate('timing'));
    await page.close();
  }
  if (runs.some((run) => run.colors !== colors)) throw new Error('The photos were misread.');
  const pixels = photos.map(({ data }) =>
    redrawn(4000, 3000, (x, y) => data.subarray(4 * ((y >> 2) * 1000 + (x >> 2))).subarray(0, 4)),
  );
  const start = performance.now();
  if ((await scanFaces(pixels)).colors !== colors) throw new Error('The pixels were misread.');
  report('Six 12-megapixel photos, ms', {
    'JPEG files, in the page': {
      all: rounded(median(runs.map(({ ms }) => ms))),
      'longest pause': rounded(median(runs.map(({ pause }) => pause))),
    },
    'scanFaces, in Node': { all: rounded(performance.now() - start) },
  });
});
rmSync(scratch, { recursive: true });
