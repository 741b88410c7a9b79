// Times the search for a shortest solution against the first release's, which it builds in .cache/.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CubeStore } from '../dist/index.js';
import { inFreshProcess, mean, report, rounded, seeded } from './measure.mjs';

const RELEASE = '5285686';
const COUNTS = { 15: 10, 16: 6 };
const root = fileURLToPath(new URL('..', import.meta.url));
const folder = `.cache/release-${RELEASE}`;

if (!existsSync(`${root}${folder}/dist/solver.js`)) {
  mkdirSync(root + folder, { recursive: true });
  execSync(`git archive ${RELEASE} | tar -x -C ${folder}`, { cwd: root });
  execSync('npm ci --ignore-scripts && npm run build', { cwd: root + folder, stdio: 'ignore' });
}

const random = seeded(2026);
const pick = (choices) => Math.floor(random() * choices);
function scrambled(turns) {
  const store = new CubeStore();
  for (let axis = pick(3); turns--; axis = (axis + 1 + pick(2)) % 3)
    store.runAlg('URFDLB'[axis + 3 * pick(2)] + ['', '2', "'"][pick(3)]);
  return store.colors;
}

const timesOf = (entry, cubes) =>
  inFreshProcess(`const { prepareSolver, solve } = await import('${entry}');
    await prepareSolver({ tables: 'large' });
    const runs = [];
    for (const cube of ${JSON.stringify(cubes)}) {
      const start = performance.now();
      const { length } = await solve(cube, { optimal: true });
      runs.push({ length, ms: performance.now() - start });
    }
    console.log(JSON.stringify({ runs, MB: process.resourceUsage().maxRSS / 1024 }));`);

const rows = {};
for (const [turns, count] of Object.entries(COUNTS)) {
  const cubes = Array.from({ length: count }, () => scrambled(+turns));
  const [ours, theirs] = ['..', `../${folder}`].map((at) => timesOf(`${at}/dist/solver.js`, cubes));
  const lengths = ({ runs }) => runs.map(({ length }) => length).join(' ');
  if (lengths(ours) !== lengths(theirs)) throw new Error('The lengths differ.');
  const [ourMs, theirMs] = [ours, theirs].map(({ runs }) => mean(runs.map(({ ms }) => ms)));
  rows[turns] = {
    lengths: lengths(ours),
    'ours, ms': rounded(ourMs),
    'release, ms': rounded(theirMs),
    ratio: rounded(ourMs / theirMs),
    'peak, MB': rounded(ours.MB),
  };
}
report('Mean time for a shortest solution, by the turns of the scramble', rows);
