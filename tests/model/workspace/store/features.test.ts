import { expect } from 'chai';
import { it } from 'node:test';
import { CubeStore } from '../../../../src/index.js';
import { openSnapshot, writeSnapshot } from '../../../../src/model/workspace/storage/snapshot.js';
import { Command } from '../../../../src/model/workspace/store/command.js';
import { runRbk } from '../../../../src/model/workspace/store/commands.js';
import { Feature } from '../../../../src/model/workspace/store/feature.js';
import { isUsers } from '../../../../src/model/workspace/store/keeping.js';

const asJson = { write: (state) => state, read: (stored) => stored };
const fieldsOf = (snapshot) => JSON.parse(snapshot.split('#! view ')[1]);

it('a command that throws half way has changed nothing', () => {
  const store = new CubeStore();
  store.runRbk('a: r w\n2a');
  store.undo();
  const { workspace } = store;
  const [saved, colors] = [store.save(), store.colors];
  const failing = new Command((draft) => {
    runRbk('c: g\nc').applyTo(draft);
    draft.work.editorText = 'half';
    throw new Error('No.');
  });
  expect(() => store.dispatch(failing)).to.throw('No.');
  expect(store.workspace).to.equal(workspace);
  expect([store.save(), store.colors, store.work.editorText]).to.deep.equal([saved, colors, '']);
  expect(store.definitions.map(({ name }) => name)).to.deep.equal(['a']);
});

it('a change says what is different, and leaves the state before it as it was', () => {
  const store = new CubeStore();
  const changes = [];
  store.subscribe((change) => changes.push(change), new AbortController().signal);
  store.runAlg('R');
  store.undo();
  store.hold = 'yb';
  store.runRbk('a: r');
  store.reset();
  store.undo();
  const said = changes.map((change) => Object.keys(change).filter((key) => change[key] === true));
  expect(said).to.deep.equal([
    ['added', 'moved'],
    ['moved'],
    ['held'],
    ['defined'],
    ['startedAfresh'],
  ]);
  expect(changes.map(({ before }) => before.work.journal.history.position)).to.deep.equal([
    0n,
    1n,
    0n,
    0n,
    0n,
  ]);
});

it('what is stored of a feature is kept until the feature is loaded, and links leave out the private', () => {
  const store = new CubeStore();
  const fields = { features: { counter: { moves: 5 } }, private: { secret: [1] } };
  store.dispatch(openSnapshot(`#! version 3\n#! view ${JSON.stringify(fields)}\n`, 'own'));
  expect(isUsers(store.work)).to.equal(true);
  store.runAlg('R');
  expect(fieldsOf(writeSnapshot(store.work))).to.deep.include(fields);
  expect(fieldsOf(writeSnapshot(store.work, 'link'))).to.have.keys('notation', 'features');

  const counter = new Feature({
    name: 'counter',
    initial: { moves: 0 },
    storage: asJson,
    settle({ work }, { moved }) {
      if (moved) counter.set(work, { moves: counter.of(work).moves + 1 });
    },
  });
  store.runAlg('U');
  expect(fieldsOf(writeSnapshot(store.work)).features).to.deep.equal({ counter: { moves: 6 } });
});
