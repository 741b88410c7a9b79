import { it } from 'node:test';
import { range } from '../../src/model/core/math/numbers.js';
import { seeded } from '../support/model.js';
import { expectAgreement, randomOf, solved } from '../support/solving.js';

const CUBES = range(20).map((i) => `${i + 2}x${i + 2}x${i + 2}`);
const DODECAMINXES = range(8).map((i) => `dodecaminx-${i + 2}`);

for (const puzzle of [...CUBES, ...DODECAMINXES]) {
  it(`solves on a ${puzzle} just what diagnose passes`, () =>
    expectAgreement(puzzle, seeded(9), 1));
}

for (const puzzle of [
  '7x7x7',
  '8x8x8',
  '11x11x11',
  'dodecaminx-4',
  'dodecaminx-5',
  'dodecaminx-7',
]) {
  it(`solves a random ${puzzle}`, () => solved(puzzle, randomOf(puzzle, seeded(4))));
}
