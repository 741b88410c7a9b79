import { expect } from 'chai';
import { it } from 'node:test';
import { afterAlg, isSolved, randomState, seeded } from '../support/model.js';
import { expectAccessible, find, inSight, named, openWorkbench } from '../support/page.js';
import { origin, pickFiles, press, ready, saved, scratchFile, shows } from '../support/page.js';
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
const questionOf = (page) =>
  page.evaluate('store.work.features.painting?.state?.painting?.inference?.question');

async function confirmAll(page) {
  for (let question; (question = await questionOf(page));)
    await press(page, question.slots.length > 1 ? 'They match my cube' : 'It matches my cube');
}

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
  for (
    let left = await page.evaluate('store.work.features.following?.state.guide.turns.length');
    left;
    left--
  )
    await page.keyboard.press('ArrowRight');
  await shows(page, JOB, 'Your cube is solved!');
  expect(isSolved(await page.evaluate('store.colors'), '4x4x4')).to.equal(true);
});

it('goes from a 2x2x2, painted face by face on a phone, to a lesson', async () => {
  const { colors } = afterAlg("R U2 F' R2 U F R'", '2x2x2');
  const page = await openJob();
  await (await named(page, 'Puzzle', 'combobox')).select('2x2x2');
  await press(page, 'Paint it by hand');
  await shows(page, JOB, 'Look at the face on top');
  await expectAccessible(page);
  expect((await (await find(page, `${JOB} >>> polygon`)).boundingBox()).width).to.be.above(44);
  for (let slot = 0; !(await questionOf(page)); slot++) {
    if (slot && slot % 4 === 0) await press(page, 'Next face');
    await brush(page, colors[slot]);
    await tap(page, 'URFDLB'[slot >> 2] + ((slot % 4) + 1));
    if (slot !== 7) continue;
    await saved(page);
    await page.reload();
    await ready(page);
  }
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
  await press(page, 'My cube is like that');
  await saved(page);
  await page.reload();
  await ready(page);
  await shows(page, JOB, 'is shown as');
  await press(page, 'Back');
  await choosePhotos(page, pictures);
  await press(page, 'The pictures are mirrored');
  await press(page, 'Solve it');
  await shows(page, JOB, 'Turn 1 of');
  expect(await page.evaluate('store.colors')).to.equal(colors);
});

it('solves no painting whose filled-in stickers are still to be checked', async () => {
  const page = await openJob();
  await press(page, 'Paint it by hand');
  await page.keyboard.type(afterAlg('R U').colors.slice(0, 50));
  await press(page, 'Workbench', 'link');
  await page.$eval('rubik-solver', (panel) => (panel.closest('details').open = true));
  await press(page, 'Solve');
  await shows(page, 'rubik-solver', 'still to be compared with your cube');
});

it('brings a painting back with its puzzle', async () => {
  const page = await openJob();
  await press(page, 'Paint it by hand');
  await page.keyboard.type('wrg');
  await press(page, 'Back');
  for (const puzzle of ['2x2x2', '3x3x3'])
    await (await named(page, 'Puzzle', 'combobox')).select(puzzle);
  await named(page, 'Go on painting');
});
