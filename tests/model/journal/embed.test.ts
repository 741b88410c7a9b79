import { expect } from 'chai';
import { describe, it } from 'node:test';
import { CubeStore } from '../../../src/index.js';
import { embedCode } from '../../../src/model/journal/embed.js';
import { arrowsOf, heldColors } from '../../../src/model/core/puzzle/hold.js';
import { withAlgAhead } from '../../../src/model/journal/first-state.js';
import { readOrigin } from '../../../src/model/pictures/subject/settings.js';
import { parseAlg } from '../../../src/model/text/notation/parse.js';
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

/** The last picture of a player with some attributes. */
function played({ alg = '', 'setup-alg': setupAlg = '', ...settings }) {
  const origin = readOrigin(settings, (_, read) => read());
  const [setup, main] = [setupAlg, alg].map((text) => parseAlg(origin.puzzle, text));
  const journal = withAlgAhead(origin, setup, main, 0n, false);
  journal.history.seek(journal.history.length);
  return pictureOf(journal);
}

const pictureOf = ({ puzzle, stickers, hold }) => ({
  colors: heldColors({ puzzle, stickers, hold }),
  arrows: arrowsOf(puzzle, stickers),
  hold,
});

describe('an embedded player', () => {
  it('starts from facelets after pieces were moved by hand, and plays only what came after', () => {
    const before = 'r\n#! swap U8 F2';
    const { alg, ...start } = embedded(afterRbk(`${before}\nw`));
    expect([alg, 'facelets' in start]).to.deep.equal(['U', true]);
    expect(played(start)).to.deep.equal(pictureOf(afterRbk(before).journal));
  });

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
    expect(embedded(store, false)).to.have.keys('facelets', 'setup-alg');
    expect(played(embedded(store, false))).to.deep.equal(pictureOf(store.journal));
  });

  it('has an arrow that was turned in Setup', () => {
    const store = afterRbk('#! version 2\n#! arrow U\nr');
    expect(store.arrows).to.include({ w: 1, r: 1 });
    for (const asPlayer of [true, false])
      expect(played(embedded(store, asPlayer))).to.deep.equal(pictureOf(store.journal));
  });
});

it('loads the small script that lies beside the global one, unless that was renamed', () => {
  const scriptFor = (address) =>
    /src="(.*?)"/.exec(embedCode(new CubeStore().journal, {}, [], address, false))[1];
  expect(scriptFor('lib/rubik-net.global.js?v=2')).to.equal('lib/rubik-net.player.js?v=2');
  expect(scriptFor('lib/cube.js')).to.equal('lib/cube.js');
});

const SETUP_STEPS = ['#! arrow U', '#! arrow R', '#! arrow F', '#! swap U1 F1'];

it('embeds any history so that it ends with the same colours, arrows and hold', () => {
  const setups = fc.array(fc.constantFrom(...SETUP_STEPS), { maxLength: 3 });
  const turnsAfter = fc.constantFrom('', 'R', "U' F");
  fc.assert(
    fc.property(histories, setups, turnsAfter, fc.boolean(), (make, setups, turns, asPlayer) => {
      const store = make();
      const hasArrows = store.journal.puzzle.pattern.center >= 0;
      const steps = setups.filter((step) => hasArrows || !step.includes('arrow'));
      if (steps.length) store.runRbk(['#! version 2', ...steps].join('\n'));
      if (turns) store.runAlg(turns);
      const canPlay = !!turns || (!steps.length && store.position > 0);
      expect(played(embedded(store, asPlayer && canPlay))).to.deep.equal(pictureOf(store.journal));
    }),
    { numRuns: 300 },
  );
});
