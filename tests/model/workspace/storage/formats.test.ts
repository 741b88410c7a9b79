import { expect } from 'chai';
import { it } from 'node:test';
import { readFragment } from '../../../../src/model/workspace/storage/link.js';
import { fixture } from '../../../support/model.js';
import { SharedStorage, Tab } from '../../../support/tabs.js';
import { guideOf, progressOf } from '../../../../src/model/workspace/following/feature.js';
import { lessonFeature } from '../../../../src/model/workspace/lessons/feature.js';
import { paintingShown } from '../../../../src/model/workspace/painting/feature.js';
import { printColors } from '../../../../src/model/workspace/painting/read.js';
import { scoresFeature } from '../../../../src/model/workspace/practice/scores.js';
import { schemeIn } from '../../../../src/model/workspace/store/feature.js';
import { writeScheme } from '../../../../src/model/core/puzzle/scheme-text.js';

const pages = [...fixture('format-1').pages, ...fixture('format-2').pages];

function factsOf(store) {
  const { puzzle, title, colors, hold, mapping, arrows, position, length } = store;
  const definitions = store.definitions.map(({ name, source, comment }) => [name, source, comment]);
  const [first, last] = ['undoAll', 'redoAll'].map((go) => (store[go](), store.colors));
  const steps = { position: String(position), length: String(length) };
  return { puzzle, title, colors, hold, mapping, arrows, ...steps, definitions, first, last };
}

it('every link and autosave of formats 1 and 2 opens whole', async () => {
  for (const { fragment, storage, editor, command, facts } of pages) {
    const linked = new Tab();
    linked.openLink(await readFragment(fragment));
    const shared = new SharedStorage();
    for (const [key, value] of Object.entries(storage)) shared.setItem(key, value);
    for (const { store } of [linked, new Tab(shared), new Tab(shared).reloaded()]) {
      expect(store.work).to.include({ editorText: editor, commandText: command });
      expect(factsOf(store)).to.deep.equal(facts);
    }
    expect(new Tab(shared).autosave.others()).to.deep.equal([]);
  }
});

/** The stores that a page of format 2 opens in: by its link, from its autosave, and after a reload of each. */
async function opened(holds) {
  const { fragment, storage } = pages.find((page) => page.holds?.startsWith(holds));
  const linked = new Tab();
  linked.openLink(await readFragment(fragment));
  const shared = new SharedStorage();
  for (const [key, value] of Object.entries(storage)) shared.setItem(key, value);
  const visit = new Tab(shared);
  return [linked, linked.reloaded(), visit, visit.reloaded()].map(({ store }) => store);
}

it('a solution of format 2 goes on where it was', async () => {
  for (const { work } of await opened('a solution')) {
    expect([work.mode, progressOf(work), guideOf(work).turns.length]).to.deep.equal([
      'following',
      2,
      8,
    ]);
    expect(guideOf(work).stages).to.deep.equal([{ id: 'as-3x3x3', length: 8 }]);
  }
});

it('a stage of format 2 that came in parts keeps their numbers', () => {
  const stages = ['Centres, part 1', 'Centres, part 2'].map((name) => ({ name, length: 1 }));
  const view = JSON.stringify({ guide: { start: '0', moves: 'R U', stages } });
  const tab = new Tab();
  tab.openLink(`#! version 2\n#! puzzle 5x5x5\n#! view ${view}\n`);
  expect(guideOf(tab.reloaded().store.work).stages).to.deep.equal(
    [1, 2].map((part) => ({ id: 'centres', part, length: 1 })),
  );
});

it('a lesson of format 2 goes on where it was', async () => {
  for (const { work } of await opened('a lesson'))
    expect(lessonFeature.of(work).lesson).to.include({
      method: 'beginner',
      done: 1,
      phase: 'turns',
    });
});

it('a painting of format 2 is shown', async () => {
  for (const { work } of await opened('a painting'))
    expect(printColors(work.journal.puzzle, paintingShown(work).colors)).to.equal(
      '.....wrgb'.padEnd(96, '.'),
    );
});

it("scores in the autosave of format 2 become the person's, and those in a link don't", async () => {
  const scores = (await opened('scores')).map(({ workspace }) =>
    Object.entries(scoresFeature.of(workspace.person)),
  );
  const score = ['layer-by-layer/the-white-cross/', { attempts: 1, missed: 0, ms: 1576 }];
  expect(scores).to.deep.equal([[], [], [score], [score]]);
});

it('the appearance in an earlier link is shown, and stays out of what the reader has chosen', () => {
  const tab = new Tab();
  tab.openLink('#! version 2\nr\n#! view {"palette":"color-blind","letters":true}\n');
  expect(tab.reloaded().store.workspace.appearance).to.deep.equal({
    colorBlind: true,
    letters: true,
  });
  expect(tab.nextVisit().store.workspace.appearance).to.deep.equal({});
});

it('a cube of format 2 with two colours exchanged has its real colours', () => {
  const opening = (view) => {
    const tab = new Tab();
    tab.openLink(`#! version 2\n#! puzzle 3x3x3\n1R\n#! view ${JSON.stringify(view)}\n`);
    return [tab, tab.reloaded()].map(({ store }) => writeScheme(schemeIn(store.work)));
  };
  const painting = [...'wrgyob'].map((letter) => letter.repeat(9)).join('');
  for (const [exchanged, names] of [
    [[1, 4], 'white orange green yellow red blue'],
    [[0, 3], 'yellow red green white orange blue'],
    [[1, 9], undefined],
  ]) {
    expect(opening({ exchanged })).to.eql([names, names]);
    expect(opening({ exchanged, painting, paint: true })).to.eql([names, names]);
  }
});

it('a comment of format 2 that begins `#! scheme` stays a comment', () => {
  for (const comment of ['#! scheme for the last layer', '#! scheme japanese']) {
    const file = `#! version 2\n#! puzzle 3x3x3\n${comment}\nr\n`;
    const [loaded, linked] = [new Tab(), new Tab()];
    loaded.store.load(file);
    linked.openLink(`${file}#! view ${JSON.stringify({ editor: `${comment}\nr` })}\n`);
    for (const { store } of [loaded, linked, linked.reloaded()]) {
      expect(schemeIn(store.work)).to.equal(undefined);
      expect(store.save()).to.include(`\n# ${comment}\nr\n`);
      expect(store.work.editorText).to.include(`# ${comment}\nr`);
    }
  }
});
