import { expect } from 'chai';
import { it } from 'node:test';
import { range } from '../../../../src/model/core/math/numbers.js';
import { lettersOf } from '../../../../src/model/core/puzzle/hold.js';
import { learnPlacing } from '../../../../src/model/core/puzzle/learn-placing.js';
import { problemsOf } from '../../../../src/model/diagnosis/problems.js';
import { puzzleNamed } from '../../../../src/model/puzzles/registry.js';
import { randomColors } from '../../../../src/model/solvers/random-state.js';
import { seeded } from '../../../support/model.js';

const stateOf = (puzzle, random) =>
  [...randomColors(puzzle, random)].map((letter) => puzzle.shape.colorLetters.indexOf(letter));

for (const name of ['2x2x2', '3x3x3', '4x4x4', 'pyraminx', 'skewb', 'fto', 'dodecaminx-2']) {
  it(`learns any arrangement of a ${name}, also with a sticker wrong`, () => {
    const [puzzle, random] = [puzzleNamed(name), seeded(26)];
    const faces = range(puzzle.solid.faces);
    expect(learnPlacing(puzzle, stateOf(puzzle, random))).to.eql(faces);
    for (let round = 0; round < 3; round++) {
      const keys = faces.map(random);
      const mixed = faces.toSorted((a, b) => keys[a] - keys[b]);
      const colors = stateOf(puzzle, random).map((face) => mixed[face]);
      const learnt = learnPlacing(puzzle, colors);
      const usual = colors.map((color) => learnt[color]);
      expect(problemsOf(puzzle, [...lettersOf(puzzle, usual)])).to.eql([]);
      const slipped = colors.with(0, (colors[0] + 1) % faces.length);
      expect(learnPlacing(puzzle, slipped, 1)).to.eql(learnt);
    }
  });
}

it('moves as few colours as it can, and goes by the stickers that are known', () => {
  const puzzle = puzzleNamed('2x2x2');
  const japanese = [0, 1, 2, 5, 4, 3];
  const colors = stateOf(puzzle, seeded(1)).map((face) => japanese[face]);
  expect(learnPlacing(puzzle, colors)).to.eql(japanese);
  expect(learnPlacing(puzzle, colors.fill(-1, 4))).to.eql(range(6));
  const twoWhites = range(24).map((slot) => (slot < 8 ? 0 : -1));
  expect(learnPlacing(puzzle, twoWhites)).to.equal(undefined);
});
