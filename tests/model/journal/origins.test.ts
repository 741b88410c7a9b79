import { expect } from 'chai';
import { describe, it } from 'node:test';
import { CubeStore } from '../../../src/index.js';
import { Origins } from '../../../src/model/journal/origins.js';
import { runAlgLines } from '../../../src/model/workspace/store/run-alg-lines.js';

function ran(text, notation = 'rbk', store = new CubeStore()) {
  const origins = new Origins(store.journal, '');
  const run = () => {
    const before = store.journal;
    if (notation === 'rbk') store.runRbk(text);
    else store.dispatch(runAlgLines(text));
    origins.record(text, before, store.journal);
  };
  run();
  return { store, origins, run };
}

function reopened(store, text) {
  const other = new CubeStore();
  other.load(store.save());
  return { store: other, origins: new Origins(other.journal, text) };
}

/** For each step, what is marked and the offset that it stands at. */
const marked = ({ store, origins }, text) =>
  Array.from({ length: Number(store.length) }, (_, step) =>
    origins
      .movesAt(store.journal, BigInt(step), text)
      .map(({ from, to }) => `${text.slice(from, to)}@${from}`)
      .join(' '),
  );

describe('where a step stands in the text', () => {
  for (const [notation, text, expected] of [
    [
      'rbk',
      'a: r 2w\ng -a(yb) a',
      ['g@8', '-a(yb)@10 2w@5', '-a(yb)@10 r@3', 'a@17 r@3', 'a@17 2w@5'],
    ],
    ['rbk', 'a: r\na: a g\n0a a', ['a@15 a@8 r@3', 'a@15 g@10']],
    ['rbk', '\ufeffr\u200b w\r\n-{x [R: U]}', ['r@1', 'w@4', 'R@12', 'U@15', 'R@12']],
    ['rbk', '#! alg yb "x R"\n#! keep 1\nr', ['x@11', 'r@26']],
    [
      'standard',
      "y R // one\n[F, U2]\n(D L)'",
      ['y@0', 'R@2', 'F@12', 'U2@15', 'F@12', 'U2@15', 'L@22', 'D@20'],
    ],
    ['standard', 'y\nR  U\nR  U', ['y@0', 'R@2', 'U@5', 'R@7', 'U@10']],
  ]) {
    it(`is found in ${JSON.stringify(text)}, also when run twice and reopened`, () => {
      const first = ran(text, notation);
      expect(marked(first, text)).to.deep.equal(expected);
      first.run();
      expect(marked(first, text)).to.deep.equal([...expected, ...expected]);
      expect(marked(reopened(first.store, text), text)).to.deep.equal([...expected, ...expected]);
    });
  }

  it('is not found for the same moves from elsewhere, but the definition of their name is', () => {
    const text = 'a: r\na';
    const work = ran(text);
    work.store.play('a');
    work.store.runRbk('a: r\na');
    expect(marked(work, text)).to.deep.equal(['a@5 r@3', 'r@3', '']);
  });

  it('is found only above a change to the text', () => {
    const work = ran('r\nw\ng');
    expect(marked(work, 'r\nw b\ng')).to.deep.equal(['r@0', '', '']);
    expect(marked(work, 'r\nw\ng\nb')).to.deep.equal(['r@0', 'w@2', 'g@4']);
  });

  it('is not found for moves that replaced those of the text', () => {
    const work = ran('r w\ng');
    work.store.seek(1);
    work.store.runRbk('g');
    expect(marked(work, 'r w\ng')).to.deep.equal(['r@0', '']);
  });

  it('is not guessed in reopened work', () => {
    expect(marked(reopened(ran('r\nr\nr').store, 'r\nr'), 'r\nr')).to.deep.equal(['', '', '']);
    expect(marked(reopened(ran('a: r\na').store, 'a: g\na'), 'a: g\na')).to.deep.equal(['a@5']);
  });
});
