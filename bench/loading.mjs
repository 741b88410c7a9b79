import { inFreshProcess, median, report, rounded } from './measure.mjs';

/** Half the lines define a name, and half use one. */
const load = (lines) =>
  inFreshProcess(`const { CubeStore } = await import('../dist/index.js');
    const text = Array.from({ length: ${lines} / 2 }, (_, i) => \`n\${i}: r 2w -g b(yb)\\n3n\${i}(gr) -o n\${i >> 1}\`).join('\\n');
    const used = () => (gc(), gc(), process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers);
    const store = new CubeStore();
    const [before, start] = [used(), performance.now()];
    store.load(text);
    const ms = performance.now() - start;
    console.log(JSON.stringify({ ms, MB: (used() - before) / 1e6, steps: Number(store.length) }));`);

const [short, long] = [10_000, 100_000].map((lines) => {
  const runs = Array.from({ length: 5 }, () => load(lines));
  return { ms: median(runs.map(({ ms }) => ms)), MB: median(runs.map(({ MB }) => MB)) };
});
report('Loading a file in a new process', {
  '10,000 lines': { ms: rounded(short.ms), MB: rounded(short.MB) },
  '100,000 lines': { ms: rounded(long.ms), MB: rounded(long.MB) },
  ratio: { ms: rounded(long.ms / short.ms), MB: rounded(long.MB / short.MB) },
});
