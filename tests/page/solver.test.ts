import { expect } from 'chai';
import { it } from 'node:test';
import { afterAlg, SOLVED } from '../support/model.js';
import {
  expectAccessible,
  named,
  openPanel,
  openWorkbench,
  press,
  shows,
} from '../support/page.js';

async function solverWith(script, options = {}) {
  const page = await openWorkbench(options);
  await page.evaluate(script);
  await openPanel(page, 'rubik-solver');
  return page;
}

it('solves a random state, steps through the answer, and applies it as one group', async () => {
  const page = await solverWith("store.hold = 'yb'");
  await press(page, 'Scramble to a random state');
  await shows(page, 'rubik-solver', 'Scramble:');
  const scrambled = await page.evaluate('store.colors');
  await press(page, 'Solve');
  for (const name of ['Next turn', 'Next turn', 'Back']) await press(page, name);
  expect(await shows(page, 'rubik-solver', 'Turn 2 of')).to.include(
    'Hold the cube yellow up, blue front',
  );
  await expectAccessible(page);
  await press(page, 'Apply all');
  expect(await page.evaluate('store.colors')).to.equal(afterAlg('x2').colors);
  await press(page, 'Undo group');
  expect(await page.evaluate('store.colors')).to.equal(scrambled);
  await press(page, 'White CW');
  expect(await shows(page, 'rubik-solver', 'Solve')).not.to.include('Next turn');
});

it('says why a cube is impossible, and marks the piece', async () => {
  const page = await solverWith("store.runRbk('#! swap U8 F2')", { theme: 'dark' });
  await press(page, 'Solve');
  await shows(page, 'rubik-solver', 'An edge is flipped');
  expect(await page.evaluate('store.workspace.diagnosis[0].facelets')).to.deep.equal([7, 19]);
  await expectAccessible(page);
});

it('names what was arranged in Setup', async () => {
  const page = await solverWith("store.runRbk('#! swap U8 F2\\n#! swap U6 R2'); store.hold = 'rg'");
  const arranged = await page.evaluate('store.colors');
  await (await named(page, 'Name', 'textbox')).type('flips\n');
  await shows(page, 'rubik-solver', 'Defined flips:');
  expect(await page.evaluate("store.undoAll(); store.play('flips'); store.colors")).to.equal(
    arranged,
  );
});

it('keeps the best answer so far when a search for the shortest is stopped', async () => {
  const page = await solverWith(`store.runAlg("R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L'")`);
  await press(page, 'Shortest', 'checkbox');
  await press(page, 'Solve');
  await shows(page, 'rubik-solver', 'Building the tables');
  await press(page, 'Stop');
  await press(page, 'Apply all');
  expect(await page.evaluate('store.colors')).to.equal(SOLVED);
  await page.evaluate("store.puzzle = '4x4x4'");
  await shows(page, 'rubik-solver', 'solves the 3x3x3 only');
});
