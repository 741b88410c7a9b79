import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const rounded = (value) => Number(value.toPrecision(3));

export function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** How often each rival's work runs in a second. They take turns, so that noise falls on all alike. */
export function rates(rivals, rounds = 7, roundMs = 120) {
  const samples = Object.fromEntries(Object.keys(rivals).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, work] of Object.entries(rivals)) {
      const start = performance.now();
      let count = 0;
      do {
        work();
        count++;
      } while (performance.now() - start < roundMs);
      samples[name].push((count * 1000) / (performance.now() - start));
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, median(all)]));
}

/** Runs a module in a new process, in this folder, and returns the JSON that it prints. */
export function inFreshProcess(code, env = {}) {
  const options = {
    cwd: fileURLToPath(new URL('.', import.meta.url)),
    env: { ...process.env, ...env },
  };
  return JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', '-e', `(async () => {${code}})()`], options),
  );
}

export function report(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
}
