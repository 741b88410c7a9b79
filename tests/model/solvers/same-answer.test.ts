import { expect } from 'chai';
import { it } from 'node:test';
import { solve } from '../../../src/solver.js';
import { solvePolished } from '../../../src/model/solvers/solve.js';
import { withClock } from '../../support/clock.js';
import { seeded } from '../../support/model.js';
import { randomOf } from '../../support/solving.js';

const random = seeded(12);
const QUESTIONS = [...Array(8).fill('3x3x3'), '2x2x2', 'dodecaminx-2'].map((puzzle) => [
  randomOf(puzzle, random),
  { puzzle },
]);

it('answers the same on a machine that is 10,000 times slower, in another order, and all at once', async () => {
  const answers = [];
  for (const question of QUESTIONS) answers.push(await solve(...question));
  const slowly = await withClock(
    1e4,
    `const { solve } = await import('./src/solver.ts');
    const questions = ${JSON.stringify(QUESTIONS.toReversed())};
    console.log(JSON.stringify(await Promise.all(questions.map((question) => solve(...question)))));`,
  );
  expect(slowly.toReversed()).to.deep.equal(answers);
});

it('polishes an answer by the same work on a slower machine', async () => {
  const [[facelets]] = QUESTIONS;
  const polished = await solvePolished(facelets, {});
  expect(polished.length).to.be.below((await solve(facelets)).length);
  const slowly = await withClock(
    1e4,
    `const { solvePolished } = await import('./src/model/solvers/solve.ts');
    console.log(JSON.stringify(await solvePolished('${facelets}', {})));`,
  );
  expect(slowly).to.deep.equal(polished);
});
