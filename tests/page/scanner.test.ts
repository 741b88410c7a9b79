import { expect } from 'chai';
import { it } from 'node:test';
import { textNet } from '../../src/cli/text-net.js';
import { CUBE } from '../../src/model/puzzles/cube/cube.js';
import { cornerPhotosOf, EASY } from '../support/corner-photos.mjs';
import { fakeCamera, showToCamera } from '../support/fake-camera.mjs';
import { afterAlg, randomState, seeded, SOLVED } from '../support/model.js';
import {
  chord,
  expectAccessible,
  find,
  inSight,
  named,
  openTab,
  openWorkbench,
  origin,
  pickFiles,
  press,
  scratchFile,
  shows,
} from '../support/page.js';
import { jpegOf } from '../support/photo-files.mjs';
import { photosOf, redrawn } from '../support/pictures.mjs';

const random = seeded(987654);
const colors = randomState(random);
const photos = photosOf(colors, random, { body: 'black', glare: 0 });
const noCube = redrawn(400, 300, (x, y) => [90 + x / 4, 80 + y / 4, 70]);
const corners = cornerPhotosOf(colors, random, EASY);

const JOB = 'solve-my-cube';
const openPhone = (options = {}) =>
  openWorkbench({ width: 360, height: 640, hasTouch: true, ...options }, `${origin}/#solve`);

async function openScanner(options = {}) {
  const page = await openWorkbench(options);
  await openTab(page, 'Scan');
  return page;
}

async function filesOf(page, pictures, options = {}) {
  const paths = [];
  for (const [i, picture] of pictures.entries())
    paths.push(scratchFile(`photo-${i}.jpg`, await jpegOf(page, picture, options)));
  return paths;
}

async function solveThroughPage(page) {
  await press(page, 'Solve it');
  await shows(page, 'rubik-solver', 'Hold the cube');
  const entered = await page.evaluate('store.colors');
  await press(page, 'Apply all');
  return [entered, await page.evaluate('store.colors')];
}

/** The painting in hand, as the facelet field shows it. */
async function painting(page) {
  const field = await named(page, 'Facelets', 'textbox');
  return field.evaluate(({ value }) => value.replaceAll(' ', ''));
}

it('goes from two photos to the first turn in two taps, at 360 px', async () => {
  const page = await openPhone();
  const paths = await filesOf(page, corners, { scale: 4 });
  await named(page, 'Two photos of one cube, from opposite corners', 'image');
  await expectAccessible(page);
  await page.evaluate("globalThis.taps = 0; addEventListener('pointerdown', () => taps++, true)");
  await pickFiles(page, 'Choose photos', paths);
  const solve = await named(page, 'Solve it');
  expect(await inSight(solve)).to.equal(true);
  await solve.tap();
  await shows(page, JOB, 'Turn 1 of');
  expect(await page.evaluate('[taps, store.colors]')).to.deep.equal([2, colors]);
});

it("keeps the cube that has been seen in sight with the camera's picture, at 360 px", async () => {
  const page = await openPhone({ before: fakeCamera });
  await press(page, 'Use camera');
  await showToCamera(page, corners[0]);
  await shows(page, JOB, 'show the opposite corner');
  const cube = await find(page, `${JOB} >>> rubik-photo-panel >>> rubik-seen-cube`);
  const others = ['rubik-camera', '.status'].map((part) => find(page, `${JOB} >>> ${part}`));
  expect(await inSight(cube, ...(await Promise.all(others)))).to.equal(true);
  await expectAccessible(page);
});

it('changes a grid between three faces and one, and moves its corners by the keys', async () => {
  const page = await openScanner();
  const [first, second] = await filesOf(page, corners);
  await pickFiles(page, 'Choose photos', [first]);
  await press(page, 'Picture 1: three faces');
  const kind = await named(page, 'Faces in the picture', 'combobox');
  await kind.select('1 face');
  await named(page, 'Top left corner');
  await kind.select('3 faces');
  const handle = await named(page, 'Outer corner 6');
  const before = await handle.boundingBox();
  await handle.press('ArrowLeft');
  expect((await handle.boundingBox()).x).to.be.below(before.x);
  await expectAccessible(page);
  await press(page, 'Use this grid');
  await shows(page, 'rubik-scanner', 'show the opposite corner');
  await pickFiles(page, 'Choose photos', [second]);
  await named(page, 'Solve it');
  expect(await painting(page)).to.equal(colors);
});

it('goes from six phone photos, stored sideways, to a solved cube, and fetches the scanner only then', async () => {
  const requests = [];
  const page = await openScanner({
    before: (page) => page.on('request', (request) => requests.push(request.url())),
  });
  const paths = await filesOf(page, photos, { scale: 4, sideways: true });
  expect(requests.filter((url) => url.includes('/scanning-'))).to.deep.equal([]);
  await pickFiles(page, 'Choose photos', paths);
  await named(page, 'Solve it');
  expect(requests.filter((url) => url.includes('/scanning-'))).not.to.deep.equal([]);
  await expectAccessible(page);
  expect(await solveThroughPage(page)).to.deep.equal([colors, SOLVED]);
});

it('loses no face to a bad file, a picture with no cube or a face given twice', async () => {
  const page = await openScanner({ theme: 'dark' });
  const [empty, ...good] = await filesOf(page, [noCube, ...photos]);
  await pickFiles(page, 'Choose photos', [
    good[0],
    scratchFile('<b>notes.jpg', 'no picture'),
    good[1],
    empty,
    good[2],
  ]);
  const message = await shows(
    page,
    'rubik-scanner',
    'No cube was found in photo-0.jpg. Choose another, or drag the corners of picture 3',
  );
  expect(message).to.include("<b>notes.jpg isn't a picture");
  await expectAccessible(page);
  await pickFiles(page, 'Replace', [good[3], good[4], good[4]]);
  await shows(page, 'rubik-scanner', 'Picture 6 shows the same face as picture 5');
  await pickFiles(page, 'Choose photos', [good[5]]);
  await named(page, 'Solve it');
  expect(await painting(page)).to.equal(colors);
});

it('takes seven photos with one face twice, and then six of another cube in their place', async () => {
  const page = await openScanner();
  const other = randomState(seeded(5));
  const paths = await filesOf(page, [
    ...photos,
    ...photosOf(other, seeded(6), { body: 'black', glare: 0 }),
  ]);
  await pickFiles(page, 'Choose photos', [paths[0], ...paths.slice(0, 6)]);
  await press(page, 'Solve it');
  await shows(page, 'rubik-solver', 'Hold the cube');
  expect(await page.evaluate('store.colors')).to.equal(colors);
  await openTab(page, 'Scan');
  await pickFiles(page, 'Choose photos', paths.slice(0, 6));
  await shows(page, 'rubik-scanner', 'Stickers left of each colour');
  await pickFiles(page, 'Choose photos', [paths[6]]);
  await shows(page, 'rubik-scanner', 'Still missing: 5 faces');
  expect(await painting(page)).to.equal(colors);
  await pickFiles(page, 'Choose photos', paths.slice(7));
  const field = await named(page, 'Facelets', 'textbox');
  await page.waitForFunction(
    ({ value }, other) => value.replaceAll(' ', '') === other,
    { polling: 50 },
    field,
    other,
  );
});

it('reads a grid whose corners have been dragged', async () => {
  const page = await openScanner();
  await pickFiles(page, 'Choose photos', await filesOf(page, photos));
  await press(page, 'Drop');
  await page.click('>>> [aria-label^="Picture 1:"]');
  const middleOf = async (name) => {
    const { x, y, width, height } = await (await named(page, `${name} corner`)).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
  };
  const [left, right, under] = [
    await middleOf('Top left'),
    await middleOf('Top right'),
    await middleOf('Bottom left'),
  ];
  const inward = left.map((at, i) => at + 0.4 * (right[i] - at) + 0.4 * (under[i] - at));
  await drag(left, inward);
  (await middleOf('Top left')).forEach((at, i) => expect(at).to.be.closeTo(inward[i], 1));
  await drag(inward, left);
  await press(page, 'Use this grid');
  await named(page, 'Solve it');
  expect(await painting(page)).to.equal(colors);
});

it('goes from 54 typed letters, in any hold, to a solved cube', async () => {
  const typed = afterAlg("z2 R U2 F' L D B2 R' U F2").colors;
  const page = await openWorkbench();
  await press(page, 'Paint', 'checkbox');
  await page.keyboard.type(typed.slice(0, 20) + 'ww');
  for (const keys of [['z'], ['z'], ['Shift', 'z']]) await chord(page, 'Control', ...keys);
  await page.keyboard.press('Backspace');
  await page.keyboard.type(typed.slice(20));
  expect(await solveThroughPage(page)).to.deep.equal([typed, afterAlg('z2').colors]);
  await press(page, 'Undo group');
  await press(page, 'Undo');
  expect(await page.evaluate('store.position')).to.equal(0n);
});

it('paints along a drag, counts what is left, and keeps the painting while the cube turns', async () => {
  const page = await openScanner({ theme: 'dark' });
  await press(page, 'From blank');
  await press(page, 'red, 8 left');
  const { x, y, width, height } = await (await page.$('rubik-net >>> canvas')).boundingBox();
  const face = Math.min(width / 4, height / 3);
  await page.mouse.move(x + width / 2 - 0.82 * face, y + height / 2 - 1.32 * face);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 0.18 * face, y + height / 2 - 1.32 * face);
  await page.mouse.up();
  await named(page, 'red, 5 left');
  await expectAccessible(page);
  await press(page, 'White CW');
  await press(page, 'Go on painting');
  await (await find(page, '[aria-label=Facelets]')).type('x');
  await shows(page, 'rubik-scanner', '"x", is no colour');
  await named(page, 'red, 5 left');
});

it('takes a net that is pasted into Facelets, and says when it takes another order', async () => {
  const page = await openScanner();
  const field = await named(page, 'Facelets', 'textbox');
  const pasteNet = (text) =>
    field.evaluate((field, text) => {
      const event = new Event('paste', { cancelable: true });
      field.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
    }, text);
  const net = textNet(CUBE, colors, false);
  await pasteNet(net + ' w');
  await shows(page, 'rubik-scanner', 'Line 9, column 1: Row 9 of the net has 4 stickers');
  await pasteNet(net);
  await shows(page, 'rubik-scanner', 'can be solved');
  expect(await painting(page)).to.equal(colors);

  await field.focus();
  await chord(page, 'Control', 'a');
  await page.keyboard.type([...'wogrby'].map((letter) => letter.repeat(9)).join(''));
  await shows(page, 'rubik-scanner', 'Read in the face order U L F R B D');
  await find(page, 'rubik-scanner >>> polygon[aria-label="R1: red"]');
});
