// How fast the camera's outline follows a moving cube, and the page's longest pause meanwhile.
import { puzzleNamed } from '../dist/model/puzzles/registry.js';
import { randomColors } from '../dist/model/solvers/random-state.js';
import { cornerPhotosOf, EASY } from '../tests/support/corner-photos.mjs';
import { fakeCamera, showToCamera } from '../tests/support/fake-camera.mjs';
import { inBrowser } from './browser.mjs';
import { median, report, rounded, seeded } from './measure.mjs';

const RUNS = Number(process.env.RUNS ?? 3);
const WATCH_MS = 5000;
const SCENE = {
  ...EASY,
  width: 960,
  height: 720,
  clutter: 30,
  spans: [0.55, 0.6],
  pose: { x: 0.5, y: 0.5 },
};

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

const random = seeded(20270102);
const rows = {};
await inBrowser(async (open) => {
  for (const puzzle of ['2x2x2', '3x3x3', '4x4x4']) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const [picture] = cornerPhotosOf(randomColors(puzzleNamed(puzzle), random), random, SCENE);
      const page = await open();
      await fakeCamera(page, { width: 1280, height: 960, sway: 0.08 });
      await page.reload({ waitUntil: 'networkidle0' });
      await page.click('#scan-tab');
      await showToCamera(page, picture);
      await page.locator('::-p-aria([name="Use camera"][role="button"])').click();
      const camera = await page.waitForSelector('>>> rubik-camera', { visible: true });
      const start = performance.now();
      await page.waitForFunction((one) => one.shadowRoot.querySelector('path'), {}, camera);
      const first = performance.now() - start;
      runs.push({ first, ...(await camera.evaluate(watch, WATCH_MS)) });
      await page.close();
    }
    const middle = (figure) => median(runs.map((run) => run[figure]));
    rows[puzzle] = {
      'first outline, ms': rounded(middle('first')),
      'outlines a second': rounded(middle('rate')),
      'time with an outline, %': rounded(100 * middle('shown')),
      'longest pause of any run, ms': rounded(Math.max(...runs.map(({ pause }) => pause))),
    };
  }
});
report('A corner view that sways before a 1280×960 camera', rows);
