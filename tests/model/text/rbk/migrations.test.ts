import { expect } from 'chai';
import { it } from 'node:test';
import { CubeStore } from '../../../../src/index.js';
import { versionOf } from '../../../../src/model/text/rbk/migrations.js';
import { afterRbk, fixture, snapshot, turnsOf } from '../../../support/model.js';

function loaded(text) {
  const store = new CubeStore();
  store.load(text);
  return store;
}

function factsOf(store) {
  const { puzzle, title, colors, hold, mapping, arrows, position, length } = store;
  const definitions = store.definitions.map(({ name, source, comment }) => [name, source, comment]);
  const [first, last] = ['undoAll', 'redoAll'].map((go) => (store[go](), store.colors));
  const steps = { position: String(position), length: String(length) };
  return { puzzle, title, colors, hold, mapping, arrows, ...steps, definitions, first, last };
}

for (const format of ['format-1', 'format-2']) {
  it(`every file of ${format} opens whole, and is saved whole as version 3`, () => {
    const { files } = fixture(format);
    expect(files).to.have.length(20);
    for (const { text, facts } of files) {
      const store = loaded(text);
      const saved = store.save();
      expect(saved).to.match(/^#! version 3\n/);
      expect([factsOf(store), factsOf(loaded(saved))], text).to.deep.equal([facts, facts]);
    }
  });
}

for (const head of ['', '#! version 1\n']) {
  it(`later directives stay comments after ${JSON.stringify(head)}, also once it is saved`, () => {
    const store = afterRbk(`${head}a: r\n#! forget a\n#! arrow U\n#! arrow keys turn it\na`);
    expect([turnsOf(store), store.length]).to.deep.equal(['1R', 1n]);
    expect(store.save()).to.include('\n# #! arrow keys turn it\n');
    expect(snapshot(loaded(store.save()))).to.deep.equal(snapshot(store));
  });
}

it('reads the version that a text names', () => {
  const texts = [
    'r w',
    '# #! version 2',
    '\ufeff#! version 2\nr',
    'r\r #!version 99\r#! version 3',
  ];
  expect(texts.map(versionOf)).to.deep.equal([1, 1, 2, 99]);
});
