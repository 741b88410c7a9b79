import { expect } from 'chai';
import { describe, it } from 'node:test';
import { puzzleNamed } from '../../../../src/model/puzzles/registry.js';
import { invariantsOf } from '../../../../src/model/core/puzzle/invariants.js';
import { orbitsOf } from '../../../../src/model/core/puzzle/orbits.js';

const sizes = (name) =>
  orbitsOf(puzzleNamed(name))
    .map(({ kind, places, twists }) => `${places.length} ${kind} ${twists}`)
    .join(', ');

describe('orbits', () => {
  it('are those that cubers know', () => {
    expect(sizes('2x2x2')).to.equal('8 corner 3');
    expect(sizes('3x3x3')).to.equal('8 corner 3, 12 edge 2, 6 centre 1, 6 arrow 4');
    expect(sizes('4x4x4')).to.equal('8 corner 3, 24 edge 1, 24 centre 1');
    expect(sizes('megaminx')).to.equal('20 corner 3, 30 edge 2, 12 centre 1, 12 arrow 5');
    expect(sizes('dodecaminx-4')).to.equal('20 corner 3, 60 edge 1, 60 centre 1');
  });

  for (const name of ['5x5x5', '6x6x6', 'dodecaminx-5', 'dodecaminx-6']) {
    it(`hold each slot of a ${name} once, and no turn takes a sticker out of its own`, () => {
      const puzzle = puzzleNamed(name);
      const slots = orbitsOf(puzzle).map(({ places }) => places.flat());
      expect(slots.flat().sort((a, b) => a - b)).to.deep.equal([...puzzle.solved()]);
      const stickers = puzzle.solved();
      for (let face = 0; face < puzzle.solid.faces; face++)
        puzzle.turn(stickers, face, 0, face % 2, 1);
      for (const own of slots) expect(own.map((slot) => stickers[slot])).to.have.members(own);
    });
  }
});

it('finds the parities and twists that no turn changes', () => {
  const rules = (name) => {
    const { untwisted, even } = invariantsOf(puzzleNamed(name));
    const kinds = (orbits) => orbits.map(({ kind }) => kind).join('+');
    return [kinds(untwisted), ...even.map(kinds)];
  };
  expect(rules('2x2x2')).to.deep.equal(['corner']);
  expect(rules('4x4x4')).to.deep.equal(['corner']);
  for (const name of ['3x3x3', '5x5x5'])
    expect(rules(name)).to.deep.equal(['corner+edge', 'corner+edge', 'corner+arrow']);
  expect(rules('megaminx')).to.deep.equal(['corner+edge', 'corner', 'edge']);
  expect(rules('dodecaminx-4')).to.deep.equal(['corner', 'corner', 'edge']);
});
