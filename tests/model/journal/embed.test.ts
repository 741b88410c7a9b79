import { expect } from 'chai';
import { describe, it } from 'node:test';
import { CubeStore } from '../../../src/index.js';
import { embedCode } from '../../../src/model/journal/embed.js';
import { histories } from '../../support/histories.js';
import { afterAlg, afterRbk, fc } from '../../support/model.js';

function embedded({ journal }, asPlayer = true) {
  const [, tag] = /<rubik-(?:player|scope)([^>]*)>/.exec(
    embedCode(journal, {}, [], 'cube.js', asPlayer),
  );
  return Object.fromEntries(
    [...tag.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, value]),
  );
}

function played({ puzzle = '3x3x3', hold, alg, 'setup-alg': setupAlg, facelets }) {
  expect(facelets).to.equal(undefined);
  const store = new CubeStore({ puzzle });
  if (hold) store.hold = hold;
  store.runAlg(alg ?? setupAlg ?? '');
  return store;
}

describe('an embedded player', () => {
  it('has the moves as they were typed, from the first hold', () => {
    expect(embedded(afterAlg('R U y R U'))).to.deep.equal({ alg: 'R U y R U' });
    const store = new CubeStore();
    store.hold = 'yb';
    store.runAlg('r U // cross\ny [R, U]');
    store.runAlg('F');
    expect(embedded(store)).to.deep.equal({ hold: 'yb', alg: 'r U // cross\ny [R, U]\nF' });
  });

  it('keeps the comments of .rbk, and of lines that are partly undone or held otherwise', () => {
    expect(embedded(afterRbk('# first\nr w # pair')).alg).to.equal('# first\nR U # pair');
    const store = afterAlg('R // one\nU F // two\nD // three');
    store.seek(2);
    expect(embedded(store).alg).to.equal('R // one\nU // two');
    store.hold = 'wr';
    expect(embedded(store)).to.deep.equal({ hold: 'wr', alg: 'F // one\nU // two' });
  });

  it("leaves out a solver's length mark, which would be a move in mid-text", () => {
    const store = afterAlg('R U (2f)');
    store.runAlg('F');
    expect(embedded(store).alg).to.equal('R U\nF');
  });

  it('takes pasted text with tabs, invisible characters and Windows line breaks', () => {
    expect(embedded(afterAlg('(R\tU\u200eF\r\nD)2')).alg).to.equal('(R U F\nD)2');
  });

  it('says why there is nothing to play', () => {
    const undone = afterAlg('R U');
    undone.undoAll();
    expect(() => embedded(undone)).to.throw('Every turn is undone');
    expect(() => embedded(new CubeStore())).to.throw('No turn has been made');
    expect(() => embedded(afterRbk('r\n#! swap U8 F2'))).to.throw('moved in Setup');
  });

  it('refuses a history that is too long, which plain Embed gives as facelets', () => {
    const store = afterAlg('R U '.repeat(1001));
    expect(() => embedded(store)).to.throw('more than 2000 turns');
    expect(embedded(store, false)).to.deep.equal({ facelets: store.colors });
  });
});

it('embeds any history so that it ends with the same colours, arrows and hold', () => {
  fc.assert(
    fc.property(histories, fc.boolean(), (make, asPlayer) => {
      const store = make();
      const { colors, arrows, hold } = played(embedded(store, asPlayer && store.position > 0));
      expect({ colors, arrows, hold }).to.deep.equal({
        colors: store.colors,
        arrows: store.arrows,
        hold: store.hold,
      });
    }),
    { numRuns: 300 },
  );
});
