import { expect } from 'chai';
import { describe, it } from 'node:test';
import { CubeStore } from '../../../src/index.js';
import { puzzleNamed } from '../../../src/model/puzzles/registry.js';
import { Journal } from '../../../src/model/journal/journal.js';
import { parseRbk } from '../../../src/model/text/rbk/parse.js';
import { afterAlg, afterRbk, parseErrorOf, turnsOf } from '../../support/model.js';

describe('a long text', () => {
  it('saves 20,000 starts as they were', () => {
    const text =
      '#! version 3\n#! puzzle 3x3x3\n' + '#! start wg "R x"\n#! start wg "U"\n'.repeat(10_000);
    const store = new CubeStore();
    store.load(text);
    expect(store.save()).to.equal(text);
    expect(store.colors).to.equal(afterAlg('(R U)10000').colors);
  });

  it('is cut by the last of 20,000 keeps, none of which may keep more than the one before', () => {
    const keeps = Array.from({ length: 20_000 }, (_, i) => `#! keep ${20_002 - i}\n`).join('');
    expect(turnsOf(afterRbk('r w g '.repeat(7000) + '\n' + keeps))).to.equal('1R 1W 1G');
    expect(parseErrorOf(() => afterRbk('r w g\n#! keep 1\n#! keep 2')).message).to.include(
      'from 0 to 1',
    );
  });

  it('cuts a long name anywhere, forwards and backwards', () => {
    const moves = Array.from({ length: 700 }, (_, i) => 'wgrboy'[(i * i + (i >> 2)) % 6]).join(' ');
    for (const use of ['a', '-2a(gr)']) {
      const all = turnsOf(afterRbk(`a: ${moves}\n${use}`)).split(' ');
      for (const length of [1, 16, 17, 256, 699]) {
        const store = afterRbk(`a: ${moves}\n${use}\n#! keep ${length}`);
        const expected = all.slice(0, length).join(' ');
        expect([turnsOf(store), store.colors]).to.deep.equal([expected, afterRbk(expected).colors]);
      }
    }
  });

  it('has few checkpoints on a large puzzle, and still jumps to the right state', () => {
    const puzzle = puzzleNamed('21x21x21');
    const journal = new Journal(puzzle);
    journal.run(parseRbk(puzzle, 'r\nw\n'.repeat(30_000)));
    const checkpoints = journal.history.entries.filter(({ before }) => before);
    expect(checkpoints.length * journal.stickers.byteLength).to.be.below(8.1e6);
    for (const pairs of [20_017, 16, 12_345]) {
      journal.history.seek(BigInt(2 * pairs));
      const direct = new Journal(puzzle);
      direct.run(parseRbk(puzzle, `{(R U)${pairs}}`));
      expect(journal.stickers.join()).to.equal(direct.stickers.join());
    }
  });
});
