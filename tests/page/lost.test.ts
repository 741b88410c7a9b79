import { expect } from 'chai';
import { it } from 'node:test';
import { cornerPhotosOf, EASY } from '../support/corner-photos.mjs';
import { cameraReleased, fakeCamera, showToCamera } from '../support/fake-camera.mjs';
import { holdsOf, turned } from '../support/lost-user.mjs';
import { afterAlg, seeded } from '../support/model.js';
import {
  expectAccessible,
  find,
  inSight,
  named,
  openWorkbench,
  pickFiles,
  press,
  ready,
  scratchFile,
  shows,
} from '../support/page.js';
import { jpegOf } from '../support/photo-files.mjs';

const PHONE = { width: 360, height: 640, hasTouch: true };
const JOB = 'solve-my-cube';
const SCRAMBLE = "R B2 U' F L";

const photosOf = (cube) =>
  cornerPhotosOf(cube, seeded(424242), { ...EASY, width: 512, height: 384 });

async function reload(page) {
  await page.reload();
  await ready(page);
}

async function choosePhoto(page, picture) {
  await pickFiles(page, 'Choose a photo', [scratchFile('lost.jpg', await jpegOf(page, picture))]);
}

/** Checks that the cube has the side that is shown, going by its words for screen readers. */
async function confirmSide(page, cube) {
  const matches = await named(page, 'It matches');
  const picture = await find(page, 'rubik-lost >>> canvas');
  const words = await picture.evaluate(({ ariaLabel }) => ariaLabel);
  const side = words.match(/(?<=[:,] )\w/g).join('');
  expect(holdsOf(cube).map((held) => held.slice(0, 9))).to.include(side);
  expect(await inSight(matches, picture)).to.equal(true);
  await expectAccessible(page);
  await matches.click();
}

async function lostAtTurnFour() {
  const page = await openWorkbench(PHONE);
  await page.evaluate((alg) => globalThis.store.runAlg(alg), SCRAMBLE);
  await press(page, 'Solve my cube', 'link');
  await press(page, 'Solve the cube on screen');
  await shows(page, JOB, 'Turn 1 of 5');
  for (let turn = 0; turn < 3; turn++) await (await named(page, 'Next turn')).press('Enter');
  await press(page, "I'm lost");
  return page;
}

it('finds a turn that went the wrong way from one photo, through reloads, and gives new steps', async () => {
  const page = await lostAtTurnFour();
  const cube = afterAlg(`${SCRAMBLE} L' F U`).colors;
  expect(
    await inSight(await named(page, 'Use camera'), await named(page, 'Back to the steps')),
  ).to.equal(true);
  await expectAccessible(page);
  await pickFiles(page, 'Choose a photo', [scratchFile('notes.jpg', 'no picture')]);
  await shows(page, JOB, 'notes.jpg');
  await choosePhoto(page, photosOf(cube)[0]);
  await shows(page, JOB, 'Does this side match?');
  await reload(page);
  await confirmSide(page, cube);
  await shows(page, JOB, 'Turn 2 went the wrong way.');
  await reload(page);
  await press(page, 'Go on from here');
  await shows(page, JOB, 'Turn 1 of');
  expect(await page.evaluate('store.colors')).to.equal(cube);
});

it('gives two photos of another cube to the scanner', async () => {
  const page = await lostAtTurnFour();
  const cube = afterAlg("D2 F' L U2 B R' D F2 U' L2 B' D R2 F").colors;
  const [near, far] = photosOf(cube);
  await choosePhoto(page, near);
  await shows(page, JOB, 'One more photo');
  await choosePhoto(page, far);
  await press(page, 'Read the whole cube');
  await press(page, 'Solve it');
  await shows(page, JOB, 'Turn 1 of');
  expect(holdsOf(cube)).to.include(await page.evaluate('store.colors'));
});

it('takes a lesson up at the cube that the camera has seen', async () => {
  const page = await openWorkbench({ ...PHONE, before: fakeCamera });
  await page.evaluate("store.runAlg(\"D2 F' L U2 B R' D F2 U' L2 B' D R2 F\")");
  await press(page, 'Learn', 'link');
  await press(page, 'Teach me on this cube');
  const colors = [await page.evaluate('store.colors')];
  while (colors.length < 4) {
    await (await find(page, 'rubik-follow >>> .primary')).press('Enter');
    const now = await page.evaluate('store.colors');
    if (now !== colors.at(-1)) colors.push(now);
  }
  const cube = turned(colors[2], [{ axis: 5, from: 0, to: 0, amount: 2 }]);
  await press(page, "I'm lost");
  await press(page, 'Use camera');
  await showToCamera(page, photosOf(cube)[0]);
  await confirmSide(page, cube);
  await cameraReleased(page);
  await shows(page, 'learn-job', 'Found it');
  await reload(page);
  await press(page, 'Go on from here');
  await shows(page, 'learn-job', 'Stage 1 of');
  expect(holdsOf(cube)).to.include(await page.evaluate('store.colors'));
});
