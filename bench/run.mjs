// npm run bench [-- SUITE [FILE…]] runs every suite, or one. Some take files of public data.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const SUITES = [
  'turns',
  'loading',
  'limits',
  'workbench',
  'typing',
  'frames',
  'players',
  'solver',
  'shortest',
  'puzzles',
  'names',
  'find',
  'cases',
  'tutor',
  'review',
  'scan',
  'scan-accuracy',
  'lost',
  'camera',
  'import',
  'notation',
];
const [chosen, ...files] = process.argv.slice(2);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const suite of chosen ? [chosen] : SUITES) {
  const script = fileURLToPath(new URL(`${suite}.mjs`, import.meta.url));
  const { status } = spawnSync(process.execPath, ['--expose-gc', script, ...files], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
