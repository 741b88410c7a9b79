import { expect } from 'chai';
import { CubeStore, defaultStore } from '../../dist/index.js';
import '../../dist/components/net/define.js';
import { preferMotion, mount, nextFrame, readNet } from '../support/elements.js';

const TAGS = [
  'rubik-net',
  'rubik-iso-views',
  'rubik-controls',
  'rbk-editor',
  'rubik-banner',
  'rubik-3d',
  'rubik-player',
  'rubik-solver',
  'rubik-finder',
  'rubik-tutor',
  'rubik-scanner',
];

/** Counts the listeners that are added, and not removed, outside elements while `action` runs. */
async function listenersLeftBy(action) {
  const { addEventListener, removeEventListener } = EventTarget.prototype;
  const left = [];
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    if (![Element, ShadowRoot, AbortSignal].some((kind) => this instanceof kind))
      left.push([this, type, listener, options?.signal]);
    addEventListener.call(this, type, listener, options);
  };
  EventTarget.prototype.removeEventListener = function (type, listener, options) {
    const index = left.findIndex(
      (one) => one[0] === this && one[1] === type && one[2] === listener,
    );
    if (index >= 0) left.splice(index, 1);
    removeEventListener.call(this, type, listener, options);
  };
  try {
    await action(left);
  } finally {
    Object.assign(EventTarget.prototype, { addEventListener, removeEventListener });
  }
  // A player's own store goes when the player does.
  return left
    .filter(([target, , , signal]) => !target.workspace?.locked && !signal?.aborted)
    .map(([, type]) => type);
}

before(() => preferMotion('reduce'));

describe('an element', () => {
  it('finds a scope that is defined after it', async () => {
    const box = await mount('<rubik-scope setup-alg="R"><rubik-net></rubik-net></rubik-scope>');
    const net = box.querySelector('rubik-net');
    expect(net.store).to.equal(defaultStore);
    await import('../../dist/elements.js');
    await nextFrame();
    expect(net.store).to.equal(box.firstChild.store);
    expect(readNet(net).colors.slice(0, 9)).to.equal('wwgwwgwwg');
  });

  it('uses its own store, else the nearest scope, else the default, wherever it is moved', async () => {
    const box = await mount(
      '<rubik-scope hold="yb"><rubik-scope hold="ro"></rubik-scope></rubik-scope><p></p>',
    );
    const [outer, inner] = box.querySelectorAll('rubik-scope');
    inner.hold = 'rg';
    const net = document.createElement('rubik-net');
    const topIn = async (parent) => {
      parent.append(net);
      await nextFrame();
      await nextFrame();
      return readNet(net).colors[0];
    };
    expect([await topIn(inner), await topIn(outer), await topIn(box)]).to.deep.equal([
      'r',
      'y',
      'w',
    ]);
    net.store = Object.assign(new CubeStore(), { hold: 'ob' });
    expect(await topIn(inner)).to.equal('o');
    net.store = undefined;
    expect(net.store).to.equal(inner.store);
  });

  it('shows what was done while it was off the page', async () => {
    const scope = (await mount('<rubik-scope><rubik-net></rubik-net></rubik-scope>')).firstChild;
    const net = scope.firstChild;
    scope.store.runAlg('R');
    net.remove();
    scope.store.undo();
    scope.store.runAlg('U');
    scope.append(net);
    await nextFrame();
    await nextFrame();
    expect(readNet(net).colors).to.equal(scope.store.colors);
  });

  it('leaves no listener behind', async () => {
    const left = await listenersLeftBy(async (listeners) => {
      const box = await mount(
        TAGS.map((tag) => `<${tag} style="width: 250px; float: left"></${tag}>`)
          .reverse()
          .join(''),
      );
      const editor = box.querySelector('rbk-editor');
      editor.scrollIntoView();
      while (
        !editor.shadowRoot.querySelector('rubik-text-area')?.shadowRoot.querySelector('.cm-editor')
      )
        await nextFrame();
      for (const element of [...box.children]) {
        if (element.localName !== 'rubik-player') element.store = new CubeStore();
        box.prepend(element);
      }
      await nextFrame();
      expect(listeners.length).to.be.above(TAGS.length);
      box.remove();
    });
    // In Firefox, CodeMirror gives the document these two, once and for good.
    expect(left.filter((type) => type !== 'copy' && type !== 'cut')).to.deep.equal([]);
  });

  it('names the limit when its store is too large to draw', async () => {
    const net = (await mount('<rubik-net></rubik-net>')).firstChild;
    net.store = new CubeStore({ puzzle: '22x22x22' });
    await net.updateComplete;
    expect(net.shadowRoot.textContent).to.include('size 2 to 21');
  });
});

describe('a scope', () => {
  it('is independent of another', async () => {
    const box = await mount('<rubik-scope><rubik-net></rubik-net></rubik-scope>'.repeat(2));
    const [first, second] = box.querySelectorAll('rubik-net');
    first.store.hold = 'yb';
    await nextFrame();
    expect([first, second].map((net) => readNet(net).colors[0])).to.deep.equal(['y', 'w']);
    expect(defaultStore.hold).to.equal('wg');
  });

  it('starts from its setup, which Undo keeps and Reset and Save bring back', async () => {
    const { store } = (
      await mount('<rubik-scope puzzle="4x4x4" hold="yg" setup-alg="Rw x"></rubik-scope>')
    ).firstChild;
    const expected = Object.assign(new CubeStore({ puzzle: '4x4x4' }), { hold: 'yg' });
    expected.runAlg('Rw x');
    const copy = new CubeStore();
    for (const action of [
      () => store.undoAll(),
      () => store.reset(),
      () => store.load(store.save()),
    ]) {
      store.runAlg('U');
      action();
      store.undoAll();
      copy.load(store.save());
      expect([store.colors, copy.colors]).to.deep.equal([expected.colors, expected.colors]);
    }
  });

  it('reports a wrong attribute, and goes on without it', async () => {
    const box = await mount('');
    const details = [];
    box.addEventListener('rubik-error', ({ detail }) => details.push(detail));
    box.innerHTML = '<rubik-scope puzzle="2x2x2" setup-alg="R <b>"></rubik-scope>';
    const scope = box.firstChild;
    await scope.updateComplete;
    expect(details).to.have.length(1);
    expect(details[0]).to.include({ attribute: 'setup-alg', line: 1, column: 3 });
    expect(scope.shadowRoot.textContent).to.include('setup-alg, line 1, column 3: "<" is no move');
    expect(scope.store.puzzle).to.equal('2x2x2');
    scope.setAttribute('setup-alg', 'R');
    await scope.updateComplete;
    expect(scope.shadowRoot.querySelector('[role=alert]')).to.equal(null);
  });
});
