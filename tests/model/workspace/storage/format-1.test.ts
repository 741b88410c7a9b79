import { expect } from 'chai';
import { it } from 'node:test';
import { readFragment } from '../../../../src/model/workspace/storage/link.js';
import { fixture } from '../../../support/model.js';
import { SharedStorage, Tab } from '../../../support/tabs.js';

const { pages } = fixture('format-1');

function factsOf(store) {
  const { puzzle, title, colors, hold, mapping, arrows, position, length } = store;
  const definitions = store.definitions.map(({ name, source, comment }) => [name, source, comment]);
  const [first, last] = ['undoAll', 'redoAll'].map((go) => (store[go](), store.colors));
  const steps = { position: String(position), length: String(length) };
  return { puzzle, title, colors, hold, mapping, arrows, ...steps, definitions, first, last };
}

it('every link and autosave of format 1 opens whole', async () => {
  for (const { fragment, storage, editor, command, facts } of pages) {
    const linked = new Tab();
    linked.openLink(await readFragment(fragment));
    const shared = new SharedStorage();
    for (const [key, value] of Object.entries(storage)) shared.setItem(key, value);
    for (const { store } of [linked, new Tab(shared), new Tab(shared).reloaded()]) {
      expect(store.work).to.include({ editorText: editor, commandText: command });
      expect(factsOf(store)).to.deep.equal(facts);
    }
    expect(shared.length).to.equal(Object.keys(storage).length);
  }
});
