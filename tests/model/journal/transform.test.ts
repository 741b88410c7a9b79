import { expect } from 'chai';
import { describe, it } from 'node:test';
import { CubeStore } from '../../../src/index.js';
import {
  applyTransforms,
  historySequence,
  textSequence,
  writeSequence,
} from '../../../src/model/journal/transform.js';
import { histories } from '../../support/histories.js';
import { afterAlg, afterRbk, fc, snapshot } from '../../support/model.js';

function written({ journal }, notation, tools, sequence = historySequence(journal, notation)) {
  return writeSequence(
    journal.puzzle,
    applyTransforms(journal.puzzle, sequence, new Set(tools), notation),
    notation,
  );
}

function run(store, notation, text) {
  if (notation === 'rbk') store.runRbk(text);
  else store.runAlg(text);
  return store;
}

/** Colours and arrows in the first hold, where a change of hold makes no difference. */
function stateOf(store) {
  store.hold = new CubeStore({ puzzle: store.puzzle }).hold;
  const { colors, arrows } = snapshot(store);
  return { colors, arrows };
}

function inFirstHold(store) {
  const fresh = new CubeStore({ puzzle: store.puzzle });
  fresh.journal.hold = store.journal.firstHold;
  return fresh;
}

describe('the sequence tools', () => {
  it('invert a slice and a turn by their colours in .rbk', () => {
    const store = afterAlg('M');
    store.runAlg('U');
    expect(written(store, 'rbk', [])).to.equal('1R 3O 1B');
    expect(written(store, 'rbk', ['invert'])).to.equal('3B 3R 1O');
    expect(written(store, 'standard', ['invert'])).to.equal("U' M'");
  });

  it('invert text that rotates the cube', () => {
    const store = new CubeStore();
    const sequence = textSequence(store.journal, '#! alg wg "x U"\nr', 'rbk');
    expect(written(store, 'rbk', ['invert'], sequence)).to.equal('3R 3G');
  });

  it('simplify what .rbk shows of a mirrored slice', () => {
    expect(written(afterAlg("M R'"), 'rbk', ['mirror', 'simplify'])).to.equal('1R');
  });

  it('refuse a history in which pieces were moved', () => {
    expect(() => written(afterRbk('r\n#! swap U8 F2'), 'rbk', [])).to.throw('moved in Setup');
  });

  for (const notation of ['rbk', 'standard']) {
    const check = (test) => fc.assert(fc.property(histories, (make) => void test(make())));
    // Standard notation goes by what is shown, where an even size may trade a rotation for turns of all its layers.
    const seen = notation === 'rbk' ? stateOf : ({ colors, arrows }) => ({ colors, arrows });
    const expectAlike = (one, other) => expect(seen(one)).to.deep.equal(seen(other));

    it(`undo any history with its inverse, in ${notation}`, () => {
      for (const tools of [['invert'], ['invert', 'simplify']]) {
        check((store) => {
          const first = inFirstHold(store);
          run(store, notation, written(store, notation, tools));
          expectAlike(store, first);
        });
      }
    });

    it(`repeat any history, simplified or not, in ${notation}`, () => {
      for (const tools of [[], ['simplify']]) {
        check((store) => {
          const again = run(inFirstHold(store), notation, written(store, notation, tools));
          expectAlike(again, store);
        });
      }
    });

    it(`give the mirror image of any history on a cube, in ${notation}`, () => {
      check((store) => {
        const { size, shape } = store.journal.puzzle;
        if (shape.kind !== 'cube') return;
        const start =
          notation === 'rbk' ? new CubeStore({ puzzle: store.puzzle }) : inFirstHold(store);
        const [right, left] = [1, 4].map((face) => start.colors[face * size * size]);
        const mirrored = run(start, notation, written(store, notation, ['mirror']));
        if (notation === 'rbk') store.hold = 'wg';
        const faces = store.colors.match(new RegExp(`.{${size * size}}`, 'g'));
        const image = [0, 4, 2, 3, 1, 5]
          .flatMap((face) => faces[face].match(new RegExp(`.{${size}}`, 'g')))
          .flatMap((row) => [...row].reverse())
          .map((color) => ({ [right]: left, [left]: right })[color] ?? color);
        expect(mirrored.colors).to.equal(image.join(''));
      });
    });
  }
});
