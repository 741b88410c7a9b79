import { expect } from 'chai';
import { it } from 'node:test';
import { solve } from '../../../src/solver.js';
import { withClock } from '../../support/clock.js';
import { seeded } from '../../support/model.js';
import { randomOf } from '../../support/solving.js';

const random = seeded(12);
const QUESTIONS = [...Array(8).fill('3x3x3'), '5x5x5', 'dodecaminx-2'].map((puzzle) => [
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
