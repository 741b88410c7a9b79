import { expect } from 'chai';
import { it } from 'node:test';
import { checkFind, checkReach } from '../support/random-questions.js';
import { checkFindOn, checkReachOn, SOLIDS } from '../support/random-solid-questions.js';

it('find agrees with brute force on random small questions', async () => {
  const outcomes = [];
  for (let seed = 1; seed <= 300; seed++) outcomes.push(await checkFind(seed));
  expect(outcomes.filter((outcome) => outcome === 'answered')).to.have.length.above(200);
  expect(outcomes).to.include('refused');
});

it('reach agrees with brute force on random small sets of turns', async () => {
  let counted = 0;
  for (let seed = 1; seed <= 40; seed++) if (await checkReach(seed)) counted++;
  expect(counted).to.be.above(10);
});

for (const puzzle of SOLIDS) {
  it(`find agrees with brute force on the ${puzzle}`, async () => {
    const outcomes = [];
    for (let seed = 1; seed <= 120; seed++) outcomes.push(await checkFindOn(puzzle, seed));
    expect(outcomes.filter((outcome) => outcome === 'answered')).to.have.length.above(60);
    expect(outcomes).to.include('refused');
  });

  it(`reach agrees with brute force on the ${puzzle}`, async () => {
    let counted = 0;
    for (let seed = 1; seed <= 60; seed++) if (await checkReachOn(puzzle, seed, 600)) counted++;
    expect(counted).to.be.above(10);
  });
}
