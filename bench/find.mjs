import { answersTo } from '../dist/model/search/ask.js';
import { readQuestion } from '../dist/model/search/find.js';
import { namesThatHelp } from '../dist/model/search/names-that-help.js';
import { outerTurns } from '../dist/model/core/puzzle/turns.js';
import { readNames } from '../dist/model/search/moves/read-moves.js';
import { orbitsOf } from '../dist/model/core/puzzle/orbits.js';
import { find } from '../dist/find.js';
import { inFreshProcess, mean, median, report, rounded, seeded } from './measure.mjs';

const random = seeded(13);
const pick = (list) => list[Math.floor(random() * list.length)];
const question = (options) => readQuestion(options, (_, read) => read());

function scramble(faces, length) {
  const turns = [];
  while (turns.length < length) {
    const face = pick(faces);
    if (face !== turns.at(-1)?.face) turns.push({ face, mark: pick(['', "'", '2']) });
  }
  return turns.map(({ face, mark }) => face + mark).join(' ');
}

async function first(answers) {
  const start = performance.now();
  for await (const answer of answers) return { ...answer, ms: performance.now() - start };
  throw new Error('There is no answer.');
}

function figures(runs) {
  const times = runs.map(({ ms }) => ms);
  return { cases: runs.length, mean: rounded(mean(times)), slowest: rounded(Math.max(...times)) };
}

// Each side has a new process for each case. Imports, and the peer's puzzle, are loaded before the clock starts.
const ours = (setupAlg, using) =>
  inFreshProcess(`const { find } = await import('../dist/find.js'); const start = performance.now();
    const { value } = await find(${JSON.stringify({ setupAlg, using })}).next();
    console.log(JSON.stringify({ ms: performance.now() - start, length: value.length }));`);
const theirs = (setupAlg, using) =>
  inFreshProcess(`const { experimentalSolveTwips, setSearchDebug } = await import('cubing/search');
    setSearchDebug({ logPerf: false });
    const { log } = console;
    console.log = () => {};
    const kpuzzle = await (await import('cubing/puzzles')).cube3x3x3.kpuzzle();
    const pattern = kpuzzle.defaultPattern().applyAlg(${JSON.stringify(setupAlg)});
    const start = performance.now();
    const alg = await experimentalSolveTwips(kpuzzle, pattern, { generatorMoves: ${JSON.stringify(using.split(' '))} });
    log(JSON.stringify({ ms: performance.now() - start, length: String(alg).split(' ').length }));
    process.exit();`);

const race = {};
for (const [using, lengths] of [
  ['R U', [14, 15, 16, 17]],
  ['R U F', [11, 12, 13]],
]) {
  for (const length of lengths) {
    const pairs = [];
    while (pairs.length < 3) {
      const alg = scramble(using.split(' '), length);
      const own = ours(alg, using);
      if (own.length === length) pairs.push([own, theirs(alg, using)]);
    }
    if (pairs.some(([own, peer]) => peer.length < own.length))
      throw new Error('The peer is shorter.');
    const [own, peer] = [0, 1].map((side) => median(pairs.map((pair) => pair[side].ms)));
    race[`${using}, ${length}`] = {
      ours: rounded(own),
      'cubing.js': rounded(peer),
      ratio: rounded(own / peer),
    };
  }
}
report('Asking to first answer in a new process, ms; the median of 3 cases', race);

const rows = {};
for (const goal of ['cross', 'cross DFR FR']) {
  const runs = [];
  for (let i = 0; i <= 200; i++)
    runs.push(await first(find({ setupAlg: scramble('URFDLB', 40), goal })));
  rows[`${goal}, first`] = figures(runs.slice(0, 1));
  rows[`${goal}, further`] = figures(runs.slice(1));
}

for (const name of ['3x3x3', '5x5x5', 'megaminx']) {
  const runs = [];
  const solved = question({ puzzle: name, commutators: true });
  const { puzzle } = solved.pose;
  for (const { places, twists } of orbitsOf(puzzle).filter(({ isFixed }) => !isFixed)) {
    for (let count = 0; count < 40;) {
      const three = [0, 1, 2].map(() => pick(places));
      const colors = three.map((slots) => String(slots.map((slot) => puzzle.faceOf(slot))));
      if (new Set(three).size < 3 || new Set(colors).size < 2) continue;
      const slots = three.map((own) => {
        const twist = Math.floor(random() * twists);
        return [...own.slice(twist), ...own.slice(0, twist)];
      });
      const stickers = puzzle.solved();
      slots.forEach((own, i) => own.forEach((slot, k) => (stickers[slot] = slots[(i + 1) % 3][k])));
      runs.push(await first(answersTo({ ...solved, pose: { puzzle, stickers, hold: 0 } })));
      count++;
    }
  }
  rows[`commutator, ${name}`] = figures(runs);
}

const rankings = [];
for (let i = 0; i < 20; i++) {
  const { pose } = question({ setupAlg: i % 2 ? scramble('URFDLB', 40) : "R U R' U R U2 R'" });
  const text = Array.from({ length: 200 }, (_, n) => `n${n}: {${scramble('URFDLB', 8 + (n % 8))}}`);
  const allowed = {
    turns: outerTurns(pose.puzzle),
    names: readNames(pose.puzzle, [...text, "s: {R U R' U R U2 R'}"].slice(1).join('\n')),
  };
  rankings.push(await first(namesThatHelp(pose, allowed)));
}
rows['ranking 200 new names'] = figures(rankings);
report('Asking to first answer in one process, ms', rows);

const hopeless = inFreshProcess(`const { find } = await import('../dist/find.js');
  const depths = [];
  let stopMs = 0;
  for (const using of ['U R F D L B', 'U R F', 'U R F D']) {
    const controller = new AbortController();
    let stopped;
    setTimeout(() => { stopped = performance.now(); controller.abort(); }, 40_000);
    const onProgress = (progress) => depths.push({ using, ...progress, at: performance.now() });
    const setupAlg = ${JSON.stringify(scramble('URF', 60))};
    try { for await (const _ of find({ setupAlg, using, onProgress, signal: controller.signal })); } catch {}
    // The worker is free once it answers something else.
    await find({ setupAlg: 'R', using: 'R' }).next();
    stopMs = Math.max(stopMs, performance.now() - stopped);
  }
  console.log(JSON.stringify({ depths, stopMs, MB: process.resourceUsage().maxRSS / 1024 }));`);
report(
  'Three hopeless questions of 40 s in one process: the time for a length, in ms',
  hopeless.depths.flatMap(({ using, ruledOut, nextMs, at }, i) => {
    const next = hopeless.depths[i + 1];
    const took = next?.using === using ? Math.round(next.at - at) : 'stopped';
    return nextMs < 500 ? [] : { using, length: ruledOut + 1, expected: nextMs, took };
  }),
);
report('In that process', [
  { 'peak MB': rounded(hopeless.MB), 'Stop to next answer, ms': rounded(hopeless.stopMs) },
]);
