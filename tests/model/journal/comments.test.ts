import { expect } from 'chai';
import { describe, it } from 'node:test';
import { CubeStore } from '../../../src/index.js';
import { afterAlg, afterRbk, snapshot } from '../../support/model.js';

/** The saved lines after the header, once they are seen to load as the same work. */
function savedLines(store) {
  const copy = new CubeStore();
  copy.load(store.save());
  expect(snapshot(copy)).to.deep.equal(snapshot(store));
  expect(copy.save()).to.equal(store.save());
  return store.save().split('\n').slice(2, -1);
}

describe('Save keeps the comment of', () => {
  it('a line that was cut short', () => {
    const store = afterRbk('r w g # note');
    store.undo();
    store.runRbk('b');
    expect(savedLines(store)).to.deep.equal(['1R 1W # note', 'b']);
  });

  it('a line that comes to nothing', () => {
    expect(savedLines(afterRbk('4w # note\nr # other\n#! keep 0'))).to.deep.equal([
      '# note',
      '# other',
    ]);
  });

  it('lines that were undone and replaced, once each', () => {
    const store = afterRbk('r # one\nw # two\n{F /* three */} # four');
    store.seek(1);
    expect(savedLines(store)).to.have.length(4);
    store.runRbk('b');
    store.undo();
    store.runRbk('o');
    expect(savedLines(store)).to.deep.equal(['r # one', '# two', '# four', '# three', 'o']);
  });

  it('standard notation that was replaced', () => {
    const store = afterAlg('R // cross\nU /* first\npair\0 */');
    store.undoAll();
    store.runRbk('b');
    expect(savedLines(store)).to.deep.equal(['# cross', '# first', '# pair\\u0000', 'b']);
  });

  it('a line without letting it become a directive', () => {
    const store = afterRbk('4w #! puzzle 4x4x4\n4w #\u200b! keep 1');
    expect(savedLines(store)).to.deep.equal(['# #! puzzle 4x4x4', '# #\u200b! keep 1']);
  });
});
