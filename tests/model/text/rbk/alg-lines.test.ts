import { expect } from 'chai';
import { describe, it } from 'node:test';
import { Journal } from '../../../../src/model/journal/journal.js';
import { save } from '../../../../src/model/journal/save.js';
import { puzzleNamed } from '../../../../src/model/puzzles/registry.js';
import { algLines } from '../../../../src/model/text/rbk/alg-lines.js';
import { algMoves } from '../../../../src/model/text/rbk/directives.js';
import { afterRbk, fc, parseErrorOf, snapshot, turnsOf } from '../../../support/model.js';

const cube = puzzleNamed('3x3x3');

function journalOf(puzzle, hold, groups) {
  const journal = new Journal(puzzle);
  journal.hold = hold;
  for (const moves of groups) journal.add(moves);
  return journal;
}

describe('standard notation, a group a line', () => {
  it('starts each line in the hold that the last one left', () => {
    expect(
      algLines(cube, "// scramble\nR U\n\ny // turn\nR U'\n// done", 0).map(({ text }) => text),
    ).to.deep.equal([
      '#! alg wg "// scramble\\nR U"',
      '#! alg wg "y // turn"',
      '#! alg wr "R U\'\\n// done"',
    ]);
  });

  it('keeps lines together that a bracket or a comment spans', () => {
    const groups = algLines(cube, '[R,\nU] F\nR /* a\nb */ U\r\nR: U\nD', 0);
    expect(groups.map(({ sequence }) => sequence.length)).to.deep.equal([5n, 2n, 3n, 1n]);
  });

  it('keeps a text of comments alone, and gives nothing for a blank one', () => {
    expect(save(journalOf(cube, 0, algLines(cube, '// plan', 0)))).to.include('\n# plan\n');
    expect(algLines(cube, ' \n', 0)).to.deep.equal([]);
  });

  it('saves a length mark so that it loads', () => {
    const saved = save(journalOf(cube, 0, algLines(cube, 'R U\nF (3f*)', 0)));
    expect([turnsOf(afterRbk(saved)), saved.includes('3f*')]).to.deep.equal(['1R 1W 1G', true]);
  });

  it('places a mistake in the whole text', () => {
    expect(parseErrorOf(() => algLines(cube, 'R U\n\nF Q', 0))).to.include({ line: 3, column: 3 });
  });

  for (const name of ['3x3x3', '4x4x4']) {
    it(`does and saves what the whole text does, on a ${name}`, () => {
      const puzzle = puzzleNamed(name);
      const pieces = [
        'R',
        "U'",
        'F2',
        'R4',
        'x',
        'y',
        'Rw',
        '\n',
        '\n',
        '\r\n',
        'D:',
        '(L\nz)2',
        '[R,\nU]',
        '// note\n',
        '/* note\n*/',
        '(2f)',
        '(1f)',
        '.',
      ];
      const text = fc
        .array(fc.constantFrom(...pieces), { maxLength: 16 })
        .map((all) => all.join(' '));
      const property = fc.property(text, fc.nat(23), (alg, hold) => {
        const whole = journalOf(puzzle, hold, [algMoves(puzzle, alg, hold)]);
        const lines = journalOf(puzzle, hold, algLines(puzzle, alg, hold));
        expect([lines.stickers.join(), lines.hold]).to.deep.equal([
          whole.stickers.join(),
          whole.hold,
        ]);
        const [expected, actual] = [whole, lines].map((journal) => afterRbk(save(journal), name));
        expect([snapshot(actual), turnsOf(actual)]).to.deep.equal([
          snapshot(expected),
          turnsOf(expected),
        ]);
        expect(save(lines).split('note').length).to.equal(alg.split('note').length);
      });
      fc.assert(property, { numRuns: 500 });
    });
  }
});
