import { Alg } from 'cubing/alg';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { importText } from '../dist/model/text/import/import-text.js';
import { puzzleNamed } from '../dist/model/puzzles/registry.js';
import { median, milliseconds, report, rounded, seeded } from './measure.mjs';

const COUNT = 5000;
const LIMIT_MS = 2000;
const ROUNDS = 7;
const RUBIK = fileURLToPath(new URL('../dist/cli/rubik.js', import.meta.url));

const random = seeded(12);
const pick = (list) => list[Math.floor(random() * list.length)];
const moves = (length) =>
  Array.from({ length }, () => pick('RUFDLBMr') + pick(['', "'", '2'])).join(' ');
const algs = Array.from({ length: COUNT }, (_, i) =>
  i % 5 ? moves(10 + (i % 9)) : `[${moves(2)}: [${moves(3)}, ${moves(1)}]]`,
);
const sheets = {
  list: algs.map((alg, i) => `${i % 50 ? '' : `\nSet ${i}\n`}Case ${i}: ${alg}`).join('\n'),
  CSV: ['No,Name,Algorithm,Notes', ...algs.map((alg, i) => `${i},Case ${i},"${alg}",easy`)].join(
    '\r\n',
  ),
};

const puzzle = puzzleNamed('3x3x3');
const rows = {};
for (const [name, input] of Object.entries(sheets)) {
  const { entries, problems } = importText(input, puzzle);
  if (problems.length || entries.map((entry) => entry.moves).join() !== algs.join()) {
    throw new Error(`The ${name} was misread.`);
  }
  const rivals = [
    () => execFileSync(process.execPath, [RUBIK, 'import', '-'], { input, stdio: 'pipe' }),
    () => importText(input, puzzle),
    // It has no importer, so it is given the algorithms alone.
    () => algs.map((alg) => Alg.fromString(alg)),
  ];
  const rounds = Array.from({ length: ROUNDS }, () => rivals.map(milliseconds));
  const [command, ours, peer] = rivals.map((_, i) => median(rounds.map((times) => times[i])));
  rows[name] = {
    'rubik import': rounded(command),
    'import alone': rounded(ours),
    'cubing.js, parsing only': rounded(peer),
    ratio: rounded(ours / peer),
  };
  if (command > LIMIT_MS) process.exitCode = 1;
}
report(`A sheet of ${COUNT} algorithms, in ms. The command's limit is ${LIMIT_MS}`, rows);
