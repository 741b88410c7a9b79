// How fast the camera's outline follows a moving cube, and the page's longest pause meanwhile.
// Chromium plays a drawn film as its camera, so the frames reach the page as those of a real one do.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { puzzleNamed } from '../dist/model/puzzles/registry.js';
import { randomColors } from '../dist/model/solvers/random-state.js';
import { cornerPhoto, cornerSitting, EASY } from '../tests/support/corner-photos.mjs';
import { inBrowser } from './browser.mjs';
import { median, report, rounded, seeded } from './measure.mjs';

const RUNS = Number(process.env.RUNS ?? 3);
const PUZZLES = process.argv.length > 2 ? process.argv.slice(2) : ['2x2x2', '3x3x3', '4x4x4'];
const WATCH_MS = 5000;
const [WIDTH, HEIGHT] = [960, 720];
/** From one end of the cube's sway to the other, at 30 a second. */
const FRAMES = 30;

/** A frame of a Y4M file, which is in YUV 4:2:0. */
function frameOf({ data }) {
  const area = WIDTH * HEIGHT;
  const planes = Buffer.alloc(1.5 * area);
  for (let i = 0; i < area; i++) {
    const [red, green, blue] = [data[4 * i], data[4 * i + 1], data[4 * i + 2]];
    const at = (Math.floor(i / WIDTH) >> 1) * (WIDTH / 2) + ((i % WIDTH) >> 1);
    planes[i] = 16 + 0.257 * red + 0.504 * green + 0.098 * blue;
    planes[area + at] = 128 - 0.148 * red - 0.291 * green + 0.439 * blue;
    planes[1.25 * area + at] = 128 + 0.439 * red - 0.368 * green - 0.071 * blue;
  }
  return Buffer.concat([Buffer.from('FRAME\n'), planes]);
}

/** A cube in a hand, which moves, rolls and turns to and fro. */
function filmOf(colors) {
  const scene = { ...EASY, width: WIDTH, height: HEIGHT, clutter: 30, hand: true };
  const setting = cornerSitting(seeded(20270102), scene);
  const frames = Array.from({ length: FRAMES }, (_, frame) => {
    const sway = Math.cos((Math.PI * (frame + 0.5)) / FRAMES);
    const place = { x: 0.5 + 0.06 * sway, y: 0.5 + 0.03 * sway, span: 0.6, distance: 9 };
    const pose = { ...place, roll: 0.15 * sway, facing: [1, 1 + 0.15 * sway, 1] };
    return frameOf(cornerPhoto(colors, 'URF', { ...setting, pose }, seeded(20270103)));
  });
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F30:1 Ip A1:1 C420jpeg\n`);
  return Buffer.concat([header, ...frames, ...frames.toReversed()]);
}

/** In the page: counts the different outlines that are drawn, and times the gaps of a timer. */
function watch(camera, ms) {
  const start = performance.now();
  let [last, pause, outlines, lines, shownMs] = [start, 0, 0, undefined, 0];
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      const now = performance.now();
      const drawn = camera.shadowRoot.querySelector('path')?.getAttribute('d');
      if (drawn && drawn !== lines) outlines++;
      if (drawn) shownMs += now - last;
      [last, pause, lines] = [now, Math.max(pause, now - last), drawn];
      if (now - start < ms) return;
      clearInterval(timer);
      resolve({ rate: (1000 * outlines) / (now - start), shown: shownMs / (now - start), pause });
    }, 4);
  });
}

async function measure(page) {
  await page.click('#scan-tab');
  await page.locator('::-p-aria([name="Use camera"][role="button"])').click();
  const start = performance.now();
  const camera = await page.waitForSelector('>>> rubik-camera', { visible: true });
  await page.waitForFunction((one) => one.shadowRoot.querySelector('path'), {}, camera);
  const first = performance.now() - start;
  const figures = await camera.evaluate(watch, WATCH_MS);
  await page.close();
  return { first, ...figures };
}

const scratch = mkdtempSync(join(tmpdir(), 'rubik-net-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const film = join(scratch, 'film.y4m');
const flags = [
  '--use-fake-ui-for-media-stream',
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${film}`,
];
const rows = {};
for (const puzzle of PUZZLES) {
  writeFileSync(film, filmOf(randomColors(puzzleNamed(puzzle), seeded(20270104))));
  const runs = [];
  const measureAll = async (open) => {
    while (runs.length < RUNS) runs.push(await measure(await open()));
  };
  await inBrowser(measureAll, { flags });
  const middle = (figure) => median(runs.map((run) => run[figure]));
  rows[puzzle] = {
    'first outline, ms': rounded(middle('first')),
    'outlines a second': rounded(middle('rate')),
    'time with an outline, %': rounded(100 * middle('shown')),
    'longest pause of any run, ms': rounded(Math.max(...runs.map(({ pause }) => pause))),
  };
}
report(`A corner view that sways before a camera of ${WIDTH}×${HEIGHT}`, rows);
