// Times pages of players against cubing.js's. Both are bundled alike and served from this machine.
import { build } from 'esbuild';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { inBrowser } from './browser.mjs';
import { median, report, rounded } from './measure.mjs';

const FOLDER = '.cache/players';
const ALG = "R U R' U R U2 R'";
const RIVALS = {
  ours: { entry: 'rubik-net/elements/rubik-player', from: '.', tag: 'rubik-player' },
  twisty: { entry: 'cubing/twisty', from: 'bench', tag: 'twisty-player' },
};

/** Notes when each canvas on the page is first drawn on. cubing.js uses WebGL, or copies from it. */
function watchCanvases() {
  const drawn = new Set();
  globalThis.times = [];
  for (const [{ prototype }, method] of [
    [CanvasRenderingContext2D, 'fill'],
    [CanvasRenderingContext2D, 'drawImage'],
    [WebGL2RenderingContext, 'drawElements'],
    [WebGL2RenderingContext, 'drawArrays'],
  ]) {
    const real = prototype[method];
    prototype[method] = function (...parameters) {
      real.apply(this, parameters);
      if (drawn.has(this) || !this.canvas.isConnected) return;
      drawn.add(this);
      // A task after this one, so that the whole picture is counted.
      setTimeout(() => globalThis.times.push(performance.now()));
    };
  }
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
for (const [name, { entry, from, tag }] of Object.entries(RIVALS)) {
  await build({
    stdin: { contents: `import '${entry}';`, resolveDir: from },
    outdir: `${FOLDER}/${name}`,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    logLevel: 'error',
  });
  for (const [count, width] of [
    [1, 400],
    [50, 240],
  ]) {
    writeFileSync(
      `${FOLDER}/${name}/${count}.html`,
      `<!doctype html><script>(${watchCanvases})()</script><script type="module" src="stdin.js"></script>
      <style>body { display: flex; flex-wrap: wrap } ${tag} { width: ${width}px; height: ${width + 70}px }</style>
      ${`<${tag} alg="${ALG}"></${tag}>`.repeat(count)}`,
    );
  }
}

await inBrowser(
  async (open) => {
    const rows = {};
    for (const count of [1, 50]) {
      const times = { ours: [], twisty: [] };
      for (let round = 0; round < 11; round++) {
        for (const name of Object.keys(RIVALS)) {
          const page = await open(`${name}/${count}.html`, 'domcontentloaded');
          await page.waitForFunction(`times.length >= ${count}`, {
            polling: 100,
            timeout: 120_000,
          });
          times[name].push(
            await page.evaluate(
              `times[${count - 1}] - performance.getEntriesByType('navigation')[0].responseEnd`,
            ),
          );
          await page.close();
        }
      }
      const [ours, twisty] = Object.values(times).map(median);
      rows[count] = { ours: rounded(ours), twisty: rounded(twisty), ratio: rounded(ours / twisty) };
    }
    report('From the page arriving until every player has a picture, by their number, ms', rows);
  },
  // All fifty are in sight, since cubing.js draws no player that isn't.
  { viewport: { width: 2440, height: 1600 }, rootDir: FOLDER, nodeResolve: false, plugins: [] },
);
