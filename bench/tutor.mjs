import { CubeStore } from '../dist/index.js';
import { puzzleNamed } from '../dist/model/puzzles/registry.js';
import { mixing } from '../dist/model/teaching/check-method.js';
import { teach } from '../dist/tutor.js';
import { solve } from '../dist/solver.js';
import { inFreshProcess, mean, median, report, rounded, seeded } from './measure.mjs';

const random = seeded(14);

function randomColors(puzzle) {
  const store = new CubeStore({ puzzle });
  const spin = (axis) => axis + Math.floor(4 + 4 * random());
  store.runAlg(`${mixing(puzzleNamed(puzzle), random)} ${[...'xyzxyz'].map(spin).join(' ')}`);
  return store.colors;
}

const cold = (method, puzzle) =>
  inFreshProcess(`const start = performance.now();
    const { methodFor } = await import('../dist/model/teaching/methods.js');
    const { growingPlan } = await import('../dist/model/teaching/plan.js');
    const { puzzleNamed } = await import('../dist/model/puzzles/registry.js');
    const method = methodFor('${method}', puzzleNamed('${puzzle}'));
    let first;
    for await (const { turns, failure } of growingPlan(method, '${randomColors(puzzle)}')) {
      if (failure) throw new Error(failure.code);
      // A step that only turns the whole cube doesn't count.
      if (turns.some(({ part }) => part.motion.length)) first ??= performance.now();
    }
    console.log(JSON.stringify({ first: first - start, rest: performance.now() - first }));`);

async function timed(work) {
  const start = performance.now();
  return { result: await work(), ms: performance.now() - start };
}

const solving = [];
for (let i = 0; i < 200; i++) {
  const colors = randomColors('3x3x3');
  solving.push((await timed(() => solve(colors))).ms);
}

const rows = {};
for (const [method, puzzle] of [
  ['beginner', '3x3x3'],
  ['beginner', '2x2x2'],
  ['cfop', '3x3x3'],
]) {
  const starts = Array.from({ length: 11 }, () => cold(method, puzzle));
  const runs = [];
  for (let i = 0; i <= 1000; i++) {
    const colors = randomColors(puzzle);
    runs.push(await timed(() => teach(colors, { method, puzzle })));
  }
  const times = runs.slice(1).map(({ ms }) => ms);
  const turnsOf = ({ result }) =>
    result.stages.flatMap(({ steps }) =>
      steps.flatMap(({ moves }) => moves.match(/[URFDLBMESurfdlb]/g) ?? []),
    ).length;
  rows[`${method}, ${puzzle}`] = {
    'first step, cold': rounded(median(starts.map(({ first }) => first))),
    'rest of that lesson': rounded(median(starts.map(({ rest }) => rest))),
    'further lessons': rounded(mean(times)),
    slowest: rounded(Math.max(...times)),
    'to solve()': rounded(mean(times) / mean(solving.slice(1))),
    turns: mean(runs.slice(1).map(turnsOf)).toFixed(1),
  };
}
report('Lessons, ms. Cold is the median of 11 new processes, imports included', rows);
