import { expect } from 'chai';
import { it } from 'node:test';
import { CubeStore } from '../../src/index.js';
import { turnByHand } from '../../src/model/workspace/store/hand-commands.js';
import { fc, fixture, snapshot } from '../support/model.js';
import { mappedSteps, NaiveStore, stepsFrom } from '../support/naive-cube.js';

const hold = fc.constantFrom(...Object.keys(fixture('mappings')));
const amount = fc.constantFrom(1, 2, -1);
const name = fc.constantFrom('a', 'wg', 'U');
const moves = fc.array(fc.tuple(fc.constantFrom(...'URFDLBMESxyz', 'Rw', 'Uw'), amount), {
  maxLength: 5,
});
const count = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -70, max: 70 }));
const alg = fc.array(fc.tuple(moves, count), { maxLength: 2 });
const item = fc.record({
  what: fc.oneof(fc.constantFrom(...'wgrboy'), name, alg),
  count: fc.integer({ min: -3, max: 5 }),
  mapping: hold,
});
const line = fc.array(item, { maxLength: 3 });
const command = fc.oneof(
  fc.record({ line }),
  fc.record({ line, define: name }),
  fc.record({ alg }),
  fc.record({ play: name, mapping: hold }),
  fc.record({ face: fc.nat(5), layer: fc.nat(1), amount }),
  fc.record({ hold }),
  fc.record({ seek: fc.nat(100) }),
  fc.record({
    go: fc.constantFrom('undo', 'redo', 'undoGroup', 'redoGroup', 'undoAll', 'redoAll'),
  }),
);

const repeated = (list, times, invert) =>
  Array(Math.abs(times))
    .fill(times < 0 ? list.map(invert).reverse() : list)
    .flat();
const algMoves = (groups) =>
  groups.flatMap(([list, times]) => repeated(list, times, ([move, turns]) => [move, -turns]));
const algText = (groups) =>
  groups
    .map(([list, times]) => {
      const words = list.map(([move, turns]) => move + { 1: '', 2: '2', '-1': "'" }[turns]);
      return `(${words.join(' ')})${Math.abs(times)}${times < 0 ? "'" : ''}`;
    })
    .join(' ');
const invertStep = ({ turns }) => ({ turns: turns.map(([color, turned]) => [color, -turned]) });

function expand({ what, count, mapping }, names) {
  if (/^[wgrboy]$/.test(what))
    return mappedSteps(count & 3 ? [{ turns: [[what, count]] }] : [], mapping);
  const steps = names[what] ?? stepsFrom('wg', algMoves(what)).filter(({ turns }) => turns.length);
  return mappedSteps(repeated(steps, count, invertStep), mapping);
}

function obey(store, naive, names, order) {
  if (order.line) {
    const steps = order.line.flatMap((part) => expand(part, names));
    if (steps.length > 1500) return;
    const words = order.line.map(
      ({ what, count, mapping }) =>
        `${count}${typeof what === 'string' ? what : `{${algText(what)}}`}(${mapping})`,
    );
    store.runRbk((order.define ? `${order.define}: ` : '') + words.join(' '));
    if (order.define) names[order.define] = steps;
    else naive.add(steps);
  } else if (order.alg) {
    naive.add(stepsFrom(store.hold, algMoves(order.alg)));
    store.runAlg(algText(order.alg));
  } else if (order.play) {
    naive.add(mappedSteps(names[order.play], order.mapping));
    store.play(order.play, order.mapping);
  } else if (order.amount) {
    const { face, layer, amount } = order;
    const move = layer
      ? ['EMSEMS'[face], '--+++-'[face] === '+' ? amount : -amount]
      : ['URFDLB'[face], amount];
    naive.add([naive.cube.stepOf(...move)], true);
    store.dispatch(turnByHand({ axis: face, from: layer, to: layer, amount }));
  } else if (order.hold) {
    naive.cube.hold(order.hold);
    store.hold = order.hold;
  } else if (order.go) {
    naive[order.go]();
    store[order.go]();
  } else {
    const target = Math.floor((naive.steps.length * order.seek) / 100);
    naive.seek(target);
    store.seek(target);
  }
}

function expectAlike(store, naive) {
  expect(store.colors).to.equal(naive.cube.colors);
  expect(store.arrows).to.deep.equal(naive.cube.arrows);
  expect([store.position, store.length]).to.deep.equal(
    [naive.position, naive.steps.length].map(BigInt),
  );
}

it('the store agrees with a naive model under random commands, also once saved and loaded', () => {
  const property = fc.property(fc.array(command, { minLength: 10, maxLength: 40 }), (orders) => {
    const [store, naive, names] = [new CubeStore(), new NaiveStore(), { a: [], wg: [], U: [] }];
    store.runRbk('a:\nwg:\nU:');
    for (const order of orders) {
      obey(store, naive, names, order);
      expectAlike(store, naive);
    }
    const copy = new CubeStore();
    copy.load(store.save());
    expect(snapshot(copy)).to.deep.equal(snapshot(store));
    expect([...copy.turns()]).to.deep.equal([...store.turns()]);
    for (const go of ['redoAll', ...Array(25).fill('undoGroup')]) {
      obey(copy, naive, names, { go });
      expectAlike(copy, naive);
    }
  });
  fc.assert(property, { numRuns: 150 });
});
