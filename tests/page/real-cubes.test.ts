import { expect } from 'chai';
import { it } from 'node:test';
import { afterAlg, isSolved, randomState, seeded } from '../support/model.js';
import {
  expectAccessible,
  find,
  inSight,
  named,
  openTab,
  openWorkbench,
  choosePuzzle,
  origin,
  pickFiles,
  press,
  ready,
  saved,
  scratchFile,
  shows,
} from '../support/page.js';
import { jpegOf } from '../support/photo-files.mjs';
import { faultsOf, photosOf } from '../support/pictures.mjs';
import { randomOf } from '../support/solving.js';

const JOB = 'solve-my-cube';
const NAMES = { w: 'white', r: 'red', g: 'green', y: 'yellow', o: 'orange', b: 'blue' };
const openJob = () => openWorkbench({ width: 360, height: 640 }, `${origin}/#solve`);

async function choosePhotos(page, pictures) {
  const paths = [];
  for (const [i, picture] of pictures.entries())
    paths.push(scratchFile(`real-${i}.jpg`, await jpegOf(page, picture)));
  await pickFiles(page, 'Choose photos', paths);
}

const brush = async (page, letter) =>
  (await find(page, `${JOB} >>> .brushes [title^=${NAMES[letter]}]`)).click();
const tap = async (page, name) =>
  (await find(page, `${JOB} >>> polygon[aria-label^="${name}:"]`)).click();
const isAsked = async (page) => !!(await page.$(`${JOB} >>> .answers`));

async function confirmAll(page) {
  while (await isAsked(page)) await page.click(`${JOB} >>> .answers .primary`);
}

async function followToTheEnd(page) {
  const [, turns] = (await shows(page, JOB, 'Turn 1 of')).match(/Turn 1 of (\d+)/);
  for (let turn = 0; turn < turns; turn++) await page.keyboard.press('ArrowRight');
}

async function reload(page) {
  await page.reload();
  await ready(page);
}

/** How many photos the browser holds. */
const photosKept = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const { name } = (await indexedDB.databases()).find(({ name }) => name.includes('attachments'));
    const database = await result(indexedDB.open(name));
    return result(database.transaction('attachments').objectStore('attachments').count());
  });

it('keeps photos through a reload, also while they are read, until the cube is solved', async () => {
  const random = seeded(987654);
  const colors = randomState(random);
  const pictures = photosOf(colors, random, { body: 'black', glare: 0 });
  const page = await openJob();
  await choosePhotos(page, pictures.slice(0, 5));
  await shows(page, JOB, 'Reading…');
  expect(await photosKept(page)).to.equal(5);
  await reload(page);
  const before = await shows(page, JOB, 'Still missing: 1 face');
  await reload(page);
  expect(await shows(page, JOB, 'Still missing: 1 face')).to.equal(before);
  await find(page, `${JOB} >>> rubik-photo >>> canvas`);
  await choosePhotos(page, pictures.slice(5));
  await press(page, 'Solve it');
  await shows(page, JOB, 'Turn 1 of');
  expect([await page.evaluate('store.colors'), await photosKept(page)]).to.deep.equal([colors, 0]);
});

it('goes from six photos of a 4x4x4 to a solved cube', async () => {
  const random = seeded(444444);
  const colors = randomOf('4x4x4', random);
  const page = await openJob();
  await choosePhotos(page, photosOf(colors, random, { body: 'black', glare: 0 }));
  await shows(page, JOB, 'Does it match your cube?');
  await confirmAll(page);
  await press(page, 'Solve it');
  await shows(page, JOB, 'Turn 1 of');
  const read = await page.evaluate(
    '({ puzzle: store.puzzle, colors: store.colors, uncertain: [] })',
  );
  expect(faultsOf(read, colors).wrong).to.equal(0);
  await followToTheEnd(page);
  await shows(page, JOB, 'Your cube is solved!');
  expect(isSolved(await page.evaluate('store.colors'), '4x4x4')).to.equal(true);
});

it('goes from a 2x2x2, painted face by face on a phone, to a lesson', async () => {
  const { colors } = afterAlg("R U2 F' R2 U F R'", '2x2x2');
  const page = await openJob();
  await choosePuzzle(page, '2x2x2');
  await press(page, 'Paint it by hand');
  await shows(page, JOB, 'Look at the face on top');
  await expectAccessible(page);
  expect((await (await find(page, `${JOB} >>> polygon`)).boundingBox()).width).to.be.above(44);
  for (let slot = 0; !(await isAsked(page)); slot++) {
    if (slot && slot % 4 === 0) await press(page, 'Next face');
    await brush(page, colors[slot]);
    await tap(page, 'URFDLB'[slot >> 2] + ((slot % 4) + 1));
    if (slot !== 7) continue;
    await saved(page);
    await page.reload();
    await ready(page);
  }
  await press(page, 'Go on checking');
  await shows(page, JOB, 'filled in from the rest');
  expect(
    await inSight(
      await find(page, `${JOB} >>> .answers .primary`),
      await find(page, `${JOB} >>> svg`),
    ),
  ).to.equal(true);
  await expectAccessible(page);
  await confirmAll(page);
  await press(page, 'Or learn to solve it yourself', 'link');
  await press(page, 'Teach me on this cube');
  await named(page, 'Begin this stage');
  expect(await page.evaluate('store.colors')).to.equal(colors);
});

it('goes on from mirrored pictures, or from a cube with red and orange exchanged', async () => {
  const random = seeded(121212);
  const colors = randomState(random);
  const pictures = photosOf(colors.replace(/(.)(.)(.)/g, '$3$2$1'), random, {
    body: 'black',
    glare: 0,
  });
  const page = await openJob();
  await choosePhotos(page, pictures);
  await shows(page, JOB, 'as in a mirror');
  await reload(page);
  await press(page, 'My cube is like that');
  await reload(page);
  await press(page, 'Solve it');
  const steps = await shows(page, JOB, 'Turn 1 of');
  await press(page, "I'm lost");
  await press(page, 'Enter the whole cube');
  await reload(page);
  await shows(page, JOB, 'Show your cube as it is now');
  await press(page, 'Back to the steps');
  expect(await shows(page, JOB, 'Turn 1 of')).to.equal(steps);
  await press(page, "I'm lost");
  await press(page, 'Enter the whole cube');
  await choosePhotos(page, pictures);
  await press(page, 'The pictures are mirrored');
  await press(page, 'Solve it');
  await shows(page, JOB, 'Turn 1 of');
  expect(await page.evaluate('store.colors')).to.equal(colors);
});

it('teaches a cube with red and orange exchanged in its real colours', async () => {
  const random = seeded(121212);
  const mirrored = randomState(random).replace(/(.)(.)(.)/g, '$3$2$1');
  const page = await openJob();
  await choosePhotos(page, photosOf(mirrored, random, { body: 'black', glare: 0 }));
  await press(page, 'My cube is like that');
  await shows(page, JOB, 'Does it match');
  await press(page, 'Learn', 'link');
  await press(page, 'Teach me on this cube');
  await page.evaluate(`store.runAlg('y')`);
  await press(page, 'Take my turns back');
  await shows(page, 'learn-job', 'You have white on top and orange facing you');
});

it('solves an arrow that is entered in Check it', async () => {
  const page = await openJob();
  await press(page, 'Paint it by hand');
  await page.keyboard.type(afterAlg('').colors);
  await press(page, 'Turn the arrow of this centre. No arrows are entered');
  await shows(page, JOB, "The arrows can't all be restored");
  await press(page, 'Turn the arrow of this centre. It is 1 steps clockwise');
  await press(page, 'Solve it');
  await followToTheEnd(page);
  await shows(page, JOB, 'Your cube is solved!');
  expect(Object.values(await page.evaluate('store.arrows'))).to.deep.equal([0, 0, 0, 0, 0, 0]);
});

it('solves no painting whose filled-in stickers are still to be checked', async () => {
  const page = await openJob();
  await press(page, 'Paint it by hand');
  await page.keyboard.type(afterAlg('R U').colors.slice(0, 50));
  await press(page, 'Workbench', 'link');
  await openTab(page, 'Solve');
  await press(page, 'Solve');
  await shows(page, 'rubik-solver', 'still to be compared with your cube');
});

it('brings a painting back with its puzzle', async () => {
  const page = await openJob();
  await press(page, 'Paint it by hand');
  await page.keyboard.type('wrg');
  await press(page, 'Back');
  for (const puzzle of ['2x2x2', '3x3x3']) await choosePuzzle(page, puzzle);
  await named(page, 'Go on painting');
});
