import { expect } from 'chai';
import { it } from 'node:test';
import { meanOfLessons, METHODS } from '../support/lessons.js';
import { seeded } from '../support/model.js';

for (const one of METHODS) {
  it(`${one.method} solves 1,000 random ${one.puzzle}s stage by stage, in a mean of at most ${one.most} turns`, async (test) => {
    const mean = await meanOfLessons(one, 1000, seeded(14));
    test.diagnostic(`mean ${mean}`);
    expect(mean).to.be.at.most(one.most);
  });
}
