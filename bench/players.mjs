// Times pages of players against cubing.js's, and pages of stills against our players. All are bundled alike,
// and served from this machine.
import { build } from 'esbuild';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { inBrowser } from './browser.mjs';
import { median, report, rounded } from './measure.mjs';

const FOLDER = '.cache/players';
const ALG = "R U R' U R U2 R'";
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

/** Notes when each SVG has been made, and the frame that lays it out and paints it is over. */
function watchSvgs() {
  globalThis.times = [];
  const real = document.createElementNS;
  document.createElementNS = function (namespace, tag) {
    if (tag === 'svg')
      requestAnimationFrame(() => setTimeout(() => globalThis.times.push(performance.now())));
    return real.call(this, namespace, tag);
  };
}

const RIVALS = {
  ours: { entry: 'rubik-net/elements/rubik-player', tag: 'rubik-player' },
  twisty: { entry: 'cubing/twisty', from: 'bench', tag: 'twisty-player' },
  stills: {
    entry: 'rubik-net/elements/rubik-picture',
    tag: 'rubik-picture',
    attributes: 'view="3d"',
    watch: watchSvgs,
  },
};

/** How wide each of a number of elements is. They are all in sight, since no player draws unless it is. */
const WIDTHS = { 1: 400, 50: 240, 100: 150 };
const VIEWPORT = { width: 2440, height: 1600 };

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
for (const [name, rival] of Object.entries(RIVALS)) {
  const { entry, from = '.', tag, attributes = '', watch = watchCanvases } = rival;
  await build({
    stdin: { contents: `import '${entry}';`, resolveDir: from },
    outdir: `${FOLDER}/${name}`,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    logLevel: 'error',
  });
  for (const [count, width] of Object.entries(WIDTHS)) {
    writeFileSync(
      `${FOLDER}/${name}/${count}.html`,
      `<!doctype html><script>(${watch})()</script><script type="module" src="stdin.js"></script>
      <style>body { display: flex; flex-wrap: wrap } ${tag} { width: ${width}px; height: ${width + 70}px }</style>
      ${`<${tag} alg="${ALG}" ${attributes}></${tag}>`.repeat(count)}`,
    );
  }
}

/** The median time that each of two rivals takes to draw a number of elements. They take turns. */
async function compare(open, names, count) {
  const times = names.map(() => []);
  for (let round = 0; round < 11; round++) {
    for (const [index, name] of names.entries()) {
      const page = await open(`${name}/${count}.html`, 'domcontentloaded');
      await page.waitForFunction(`times.length >= ${count}`, { polling: 100, timeout: 120_000 });
      times[index].push(
        await page.evaluate(
          `times[${count - 1}] - performance.getEntriesByType('navigation')[0].responseEnd`,
        ),
      );
      await page.close();
    }
  }
  const [first, second] = times.map(median);
  return {
    [names[0]]: rounded(first),
    [names[1]]: rounded(second),
    ratio: rounded(first / second),
  };
}

await inBrowser(
  async (open) => {
    report('From the page arriving until every player has a picture, by their number, ms', {
      1: await compare(open, ['ours', 'twisty'], 1),
      50: await compare(open, ['ours', 'twisty'], 50),
    });
    report('The same for stills and our players, both in 3D, ms', {
      100: await compare(open, ['stills', 'ours'], 100),
    });
  },
  { viewport: VIEWPORT, rootDir: FOLDER, nodeResolve: false, plugins: [] },
);
