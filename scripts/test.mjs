// Runs the tests. Arguments narrow that to the files whose paths hold one of them. With --firefox, it
// runs the browser tests there. Those in tests/shipped are slow, and run only when they are named.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const inFirefox = process.argv.includes('--firefox');
if (inFirefox) process.env.TEST_BROWSER = 'firefox';

try {
  await (await import('./browser.mjs')).launchOptions();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

const filters = process.argv.slice(2).filter((argument) => argument !== '--firefox');
const isIn = (folder, file) => file.startsWith(join('tests', folder));
const files = readdirSync('tests', { recursive: true })
  .map((file) => join('tests', file))
  .filter((file) => file.endsWith('.test.ts'))
  .filter((file) =>
    filters.length ? filters.some((filter) => file.includes(filter)) : !isIn('shipped', file),
  )
  .filter(
    (file) => !inFirefox || ['components', 'page', 'shipped'].some((folder) => isIn(folder, file)),
  )
  .sort();
const inBrowser = (file) => isIn('components', file);

const runs = [
  [
    ['--import', 'tsx', '--test', '--test-reporter=spec', '--test-concurrency=2'],
    files.filter((file) => !inBrowser(file)),
  ],
  [['node_modules/@web/test-runner/dist/bin.js'], files.filter(inBrowser)],
].filter(([, chosen]) => chosen.length);
if (!runs.length) console.error('No test file matches.');

const statuses = runs.map(
  ([runner, chosen]) =>
    spawnSync(process.execPath, [...runner, ...chosen], { stdio: 'inherit' }).status,
);
process.exit(runs.length && statuses.every((status) => status === 0) ? 0 : 1);
