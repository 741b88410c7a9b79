// I'm lost, on drawn photos after slips. TRIALS sets the number for each row, and a word picks some rows.
import { lostTrials } from '../tests/support/lost-user.mjs';
import { mean, median, report, rounded, seeded } from './measure.mjs';

const TRIALS = Number(process.env.TRIALS ?? 100);
const PER_CUBE = 20;
const ROWS = [
  ...[2, 3, 4, 5, 6, 7].map((size) => ({ puzzle: `${size}x${size}x${size}`, way: 'solution' })),
  { puzzle: '2x2x2', way: 'lesson' },
  { puzzle: '3x3x3', way: 'lesson' },
  // More than is searched for. What counts here is that none is wrong.
  { puzzle: '3x3x3', way: 'solution', slips: 3 },
];

const trials = await lostTrials(new URL('../dist/', import.meta.url));
const rows = {};
for (const [index, row] of ROWS.entries()) {
  const name = `${row.puzzle} ${row.way}${row.slips ? `, ${row.slips} slips` : ''}`;
  if (!new RegExp(process.argv[2] ?? '').test(name)) continue;
  const random = seeded(20270102 + 7919 * index);
  const results = [];
  while (results.length < TRIALS) {
    const count = Math.min(PER_CUBE, TRIALS - results.length);
    for await (const result of trials({ ...row, count, random })) results.push(result);
  }
  const right = results.filter(({ outcome }) => outcome === 'right');
  const times = results.map(({ milliseconds }) => milliseconds);
  const counted = (outcome) => results.filter((result) => result.outcome === outcome).length;
  if (process.env.MISSES)
    console.log(
      name,
      results.filter(({ outcome }) => outcome !== 'right'),
    );
  rows[name] = {
    'most turns': Math.max(...results.map(({ done }) => done)),
    'one photo': right.filter(({ photos }) => photos === 1).length,
    two: right.filter(({ photos }) => photos === 2).length,
    'to the scan': counted('unknown'),
    wrong: counted('wrong'),
    questions: rounded(mean(right.map(({ questions }) => questions))),
    'median ms': Math.round(median(times)),
    'worst ms': Math.round(Math.max(...times)),
  };
}
report(
  `I'm lost, ${TRIALS} trials each. Processor time, from the first photo's pixels to the answer.`,
  rows,
);
