import { expect } from 'chai';
import { it } from 'node:test';
import { scanFaces } from '../../src/scan.js';
import { afterAlg, seeded } from '../support/model.js';
import { faultsOf, photosOf } from '../support/pictures.mjs';
import { randomOf } from '../support/solving.js';

for (const size of [2, 3, 4, 5, 6, 7]) {
  const puzzle = `${size}x${size}x${size}`;
  it(`finds the size of a ${puzzle}, and reads it scrambled and solved`, async () => {
    const random = seeded(4242421 * size);
    for (const colors of [randomOf(puzzle, random), afterAlg('', puzzle).colors]) {
      const scan = await scanFaces(photosOf(colors, random, { body: 'black' }));
      expect(scan.puzzle).to.equal(puzzle);
      expect(faultsOf(scan, colors).wrong).to.equal(0);
    }
  });
}

for (const puzzle of ['2x2x2', '4x4x4', '7x7x7']) {
  it(`doubts all that it may have wrong of a ${puzzle} whose faces fit in several ways`, async () => {
    const { colors } = afterAlg('R L', puzzle);
    const scan = await scanFaces(photosOf(colors, seeded(717171), { body: 'black', glare: 0 }));
    expect(faultsOf(scan, colors).unmarked).to.equal(0);
  });
}
