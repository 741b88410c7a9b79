// From 12-megapixel photos to the cube. CASES=corners or CASES=faces runs only those.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { puzzleNamed } from '../dist/model/puzzles/registry.js';
import { randomColors } from '../dist/model/solvers/random-state.js';
import { scanFaces } from '../dist/scan.js';
import { jpegOf } from '../tests/support/photo-files.mjs';
import { cornerPhotosOf, photosOf, redrawn } from '../tests/support/pictures.mjs';
import { inBrowser } from './browser.mjs';
import { median, report, rounded, seeded } from './measure.mjs';

const DRAWN = { width: 1000, height: 750, body: 'black' };
const IN_HAND = { ...DRAWN, hand: true, fingers: 0, ground: 'wood', clutter: 6, spans: [0.5, 0.7] };
const CASES = [
  ['corners', 'Two corners', '3x3x3', (colors, random) => cornerPhotosOf(colors, random, IN_HAND)],
  ...['3x3x3', '7x7x7'].map((puzzle) => [
    'faces',
    'Six faces',
    puzzle,
    (colors, random) => photosOf(colors, random, DRAWN),
  ]),
].filter(([kind]) => (process.env.CASES ?? kind) === kind);

/** In the page: times from the choice of files until their cube is painted. */
function watch(input) {
  const { store } = document.querySelector('rubik-net');
  globalThis.timing = new Promise((resolve, reject) => {
    input.addEventListener('input', () => {
      const start = performance.now();
      let [last, pause] = [start, 0];
      const timer = setInterval(() => {
        pause = Math.max(pause, performance.now() - last);
        last = performance.now();
        if (last - start > 20_000) reject(new Error('The photos gave no cube.'));
        const painting = store.work.features.painting?.state.painting;
        if (!painting) return;
        clearInterval(timer);
        const colors = painting.colors.map((color) => 'wrgyob'[color]).join('');
        resolve({ ms: last - start, pause, colors });
      }, 4);
    });
  });
}

async function inPage(open, photos, folder) {
  const encoder = await open();
  const paths = photos.map((_, i) => join(folder, `${i}.jpg`));
  for (const [i, picture] of photos.entries())
    writeFileSync(paths[i], await jpegOf(encoder, picture, { scale: 4, sideways: true }));
  await encoder.close();
  const runs = [];
  for (let run = 0; run < Number(process.env.RUNS ?? 5); run++) {
    const page = await open();
    await page.click('#scan-tab');
    const chooser = await page.waitForSelector('rubik-scanner >>> [type=file]');
    await chooser.evaluate(watch);
    await chooser.uploadFile(...paths);
    runs.push(await page.evaluate('timing'));
    await page.close();
  }
  return runs;
}

const scratch = mkdtempSync(join(tmpdir(), 'rubik-net-'));
for (const [, title, puzzle, photosFor] of CASES) {
  const random = seeded(20261225);
  const colors = randomColors(puzzleNamed(puzzle), random);
  const photos = photosFor(colors, random);
  const runs = await inBrowser((open) => inPage(open, photos, scratch));
  if (runs.some((run) => run.colors !== colors)) throw new Error('The photos were misread.');
  const pixels = photos.map(({ data }) =>
    redrawn(4000, 3000, (x, y) => data.subarray(4 * ((y >> 2) * 1000 + (x >> 2))).subarray(0, 4)),
  );
  const start = performance.now();
  if ((await scanFaces(pixels)).colors !== colors) throw new Error('The pixels were misread.');
  report(`${title} of a ${puzzle} in 12-megapixel photos, ms`, {
    'JPEG files, in the page': {
      all: rounded(median(runs.map(({ ms }) => ms))),
      'longest pause': rounded(median(runs.map(({ pause }) => pause))),
    },
    'scanFaces, in Node': { all: rounded(performance.now() - start) },
  });
}
rmSync(scratch, { recursive: true });
