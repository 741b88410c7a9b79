import { expect } from 'chai';
import { it } from 'node:test';
import { EXAMPLES } from '../../../src/model/workspace/finding/examples.js';
import { bestCrosses } from '../../../src/model/search/crosses.js';
import { isSolved } from '../../../src/model/core/puzzle/hold.js';
import { arrange } from '../../../src/model/workspace/finding/arrange.js';
import { Alg } from '../../../src/index.js';
import { movesOf } from '../../support/find.js';
import { afterAlg, afterRbk } from '../../support/model.js';

for (const [puzzle, alg] of [
  ['2x2x2', "R L' U F2"],
  ['3x3x3', "R U M F' y D2"],
  ['4x4x4', "Rw Lw' U 2F D Rw"],
  ['5x5x5', "Rw U 3F D' 2L x B"],
  ['megaminx', "R U F' BL2"],
  ['dodecaminx-5', "R Uw F' 2L"],
]) {
  it(`sets a turned ${puzzle} up as solved, in steps that save and undo`, () => {
    const store = afterAlg(alg, puzzle);
    const { colors, position } = store;
    store.dispatch(arrange({ arrows: [] }));
    expect(isSolved(store.journal)).to.equal(true);
    expect(Object.values(store.arrows).filter(Boolean)).to.deep.equal([]);
    const reopened = afterRbk('', puzzle);
    reopened.load(store.save());
    expect(reopened.colors).to.equal(store.colors);
    store.seek(position);
    expect(store.colors).to.equal(colors);
  });

  it(`arranges three corners of a ${puzzle} that a commutator cycles`, async () => {
    const store = afterAlg(alg, puzzle);
    store.dispatch(arrange(EXAMPLES[0].arranging(store.journal.puzzle)));
    const [moves] = await movesOf({ puzzle, facelets: store.colors, commutators: true }, 1);
    const cycles = Alg.parse(moves, { puzzle }).cycles.filter(({ kind }) => kind === 'corner');
    expect(cycles.map(({ pieces }) => pieces.length)).to.deep.equal([3]);
  });
}

it('finds a cross for each colour, as written and as .rbk', async () => {
  const scramble = "y R U2 F' L D B2 R' U F2 D' L2 B U'";
  const colors = [];
  for await (const { color, moves, rbk } of bestCrosses(
    afterAlg(scramble).journal,
    undefined,
    {},
  )) {
    const store = afterAlg(`${scramble} ${moves}`);
    expect([28, 30, 31, 32, 34].map((slot) => store.colors[slot]).join('')).to.equal(
      color[0].repeat(5),
    );
    const other = afterAlg(scramble);
    other.runRbk(rbk);
    other.hold = store.hold;
    expect(other.colors).to.equal(store.colors);
    colors.push(color);
  }
  expect(new Set(colors).size).to.equal(6);
});
