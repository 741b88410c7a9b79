import { inBrowser } from './browser.mjs';
import { mean, report, rounded } from './measure.mjs';

/** The script time of each animation frame while a player plays, 600 px wide. */
async function frameTimes(puzzle, alg) {
  const times = [];
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (tick) =>
    request((now) => {
      const start = performance.now();
      tick(now);
      times.push(performance.now() - start);
    });
  const player = Object.assign(document.createElement('rubik-player'), {
    puzzle,
    alg,
    autoplay: true,
  });
  player.style.width = '600px';
  document.body.style.display = 'block';
  document.body.replaceChildren(player);
  await new Promise((resolve) => player.addEventListener('rubik-end', resolve));
  return times;
}

await inBrowser(async (open) => {
  const rows = {};
  for (const [puzzle, alg] of Object.entries({
    '3x3x3': "R U M' F2 y",
    '7x7x7': "R 3Uw 2F' M2 y",
    megaminx: "R U F' BL2 u",
  })) {
    const page = await open();
    const times = (await page.evaluate(frameTimes, puzzle, alg)).sort((a, b) => a - b);
    rows[puzzle] = {
      frames: times.length,
      mean: rounded(mean(times)),
      '95th percentile': rounded(times[Math.floor(times.length * 0.95)]),
    };
    await page.close();
  }
  report('Script time of an animated frame at 600 px, ms', rows);
});
