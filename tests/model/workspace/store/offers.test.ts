import { expect } from 'chai';
import { it } from 'node:test';
import '../../../../src/model/workspace/painting/feature.js';
import { CubeStore } from '../../../../src/model/workspace/store/cube-store.js';
import {
  handOver,
  isOffered,
  keepOffering,
  modeSwitches,
} from '../../../../src/model/workspace/store/offers.js';

function offering(store, offer, take?) {
  const controller = new AbortController();
  keepOffering(store, offer, controller.signal, take);
  return () => controller.abort();
}

it('an offer outlasts a fresh start, stands until its last maker leaves, and fires no change event', () => {
  const store = new CubeStore();
  const causes = [];
  store.addEventListener('change', ({ cause }) => causes.push(cause));
  const offer = { name: 'print' };
  const [first, second] = [offering(store, offer), offering(store, offer)];
  store.load('r');
  first();
  expect(isOffered(store.workspace, 'print')).to.equal(true);
  second();
  expect([isOffered(store.workspace, 'print'), causes]).to.eql([false, ['load']]);
});

it('an item is handed over once, to the preferred offer while that stands', () => {
  const store = new CubeStore();
  const taken = [];
  offering(store, { name: 'open' }, (item) => taken.push(`first ${item}`));
  const leave = offering(store, { name: 'open', isPreferred: true }, (item) =>
    taken.push(`second ${item}`),
  );
  store.dispatch(handOver('open', 'a'));
  store.dispatch(handOver('open', 'a'));
  store.runAlg('R');
  leave();
  store.dispatch(handOver('open', 'b'));
  store.dispatch(handOver('other', 'c'));
  expect(taken).to.eql(['second a', 'second a', 'first b']);
});

it('a mode has a switch while it is offered, or on', () => {
  const store = new CubeStore();
  const modes = () => modeSwitches(store.workspace).map(({ mode }) => mode);
  expect(modes()).to.eql([]);
  const leave = offering(store, { name: 'painting' });
  store.dispatch(modeSwitches(store.workspace)[0].enter());
  leave();
  expect(modes()).to.eql(['painting']);
});
