import { expect } from 'chai';
import { it } from 'node:test';
import { cameraReleased, fakeCamera, isCameraOn, showToCamera } from '../support/fake-camera.mjs';
import { randomState, seeded } from '../support/model.js';
import {
  expectAccessible,
  find,
  inSight,
  named,
  openTab,
  openWorkbench,
  ready,
  shows,
} from '../support/page.js';
import { cornerPhotosOf, EASY, photosOf } from '../support/pictures.mjs';

const colors = randomState(seeded(987654));
const faces = photosOf(colors, seeded(12), { body: 'black', glare: 0, tilt: 0.2, blur: false });

const says = (page, words) => shows(page, 'rubik-scanner', words);

async function openScanner(choices = {}, options = {}) {
  const page = await openWorkbench({ ...options, before: (page) => fakeCamera(page, choices) });
  await openTab(page, 'Scan');
  return page;
}

/** Starts the camera. What it takes is kept in the page's `captures`. */
async function startCamera(page) {
  await (await named(page, 'Use camera')).press('Enter');
  const camera = await find(page, 'rubik-camera');
  await camera.evaluate((camera) => {
    globalThis.captures = [];
    camera.addEventListener('capture', ({ detail }) => globalThis.captures.push(detail));
  });
  await page.waitForFunction(({ overlay }) => overlay, { polling: 30 }, camera);
  return camera;
}

/** Waits until the camera has read some more frames. */
const afterFrames = (camera, count) =>
  camera.evaluate(async (camera, count) => {
    for (let last; count > 0; await new Promise((resolve) => setTimeout(resolve, 10))) {
      if (camera.overlay !== last) count--;
      last = camera.overlay;
    }
  }, count);

it('goes from the camera to the first turn on a phone, with no tap to capture', async () => {
  const scene = { ...EASY, width: 512, height: 384, clutter: 6, hand: true };
  const [near, far] = cornerPhotosOf(colors, seeded(26), scene);
  const page = await openWorkbench({
    width: 360,
    height: 640,
    hasTouch: true,
    before: (page) => fakeCamera(page, { width: 480, height: 640 }),
  });
  await (await named(page, 'Solve my cube', 'link')).tap();
  await (await named(page, 'Use camera')).tap();
  await showToCamera(page, near);
  await shows(page, 'solve-my-cube', 'Got it');
  expect(await inSight(await find(page, 'rubik-camera'))).to.equal(true);
  await expectAccessible(page);
  await showToCamera(page, far);
  await cameraReleased(page);
  await (await named(page, 'Solve it')).tap();
  await shows(page, 'solve-my-cube', 'Turn 1 of');
  expect(await page.evaluate('store.colors')).to.equal(colors);
});

it('takes a face by itself and once, says so in room that stays put, and reads a mirror unmirrored', async () => {
  const page = await openScanner({ facingMode: 'user' }, { theme: 'dark' });
  const camera = await startCamera(page);
  expect(await page.evaluate('camera.requests[0].video.facingMode')).to.equal('environment');
  expect(await inSight(camera)).to.equal(true);
  const { height } = await camera.boundingBox();
  await showToCamera(page, faces[0]);
  for (const words of ['Hold still', 'Got it', 'Seen already']) {
    await says(page, words);
    expect((await camera.boundingBox()).height).to.equal(height);
  }
  await expectAccessible(page);
  expect(await page.evaluate('captures.map(({ isByHand }) => isByHand)')).to.deep.equal([false]);

  // The middle of a sticker has the colour of the drawn photo there, not that of its mirror image.
  const { x, y, color } = await page.evaluate(() => {
    const [{ picture, outline }] = globalThis.captures;
    const [first, , opposite] = outline.corners;
    const [x, y] = first.map((at, i) => Math.round(at + (opposite[i] - at) / 6));
    const at = 4 * (y * picture.width + x);
    return {
      x: x / picture.width,
      y: y / picture.height,
      color: [...picture.data.slice(at, at + 3)],
    };
  });
  const drawn = faces[0];
  const at = 4 * (Math.round(y * drawn.height) * drawn.width + Math.round(x * drawn.width));
  color.forEach((value, channel) => expect(value).to.be.closeTo(drawn.data[at + channel], 25));
  const scaleOf = (video) => getComputedStyle(video.parentElement).scale;
  expect(await (await find(page, 'video')).evaluate(scaleOf)).to.equal('-1 1');
});

it('takes the view in sight again, once its picture is opened or cleared', async () => {
  const page = await openScanner();
  await startCamera(page);
  await showToCamera(page, faces[0]);
  for (const [index, button] of ['Picture 1: one face', 'Clear'].entries()) {
    await says(page, 'Seen already');
    await (await named(page, button)).click();
    if (!index) await says(page, 'in place of picture 1');
    await page.waitForFunction(`captures.length === ${index + 2}`);
  }
});

it('takes a frame on Space or a tap, and a double tap once', async () => {
  const page = await openScanner();
  const camera = await startCamera(page);
  await page.keyboard.press(' ');
  await page.waitForFunction('captures.length === 1');
  await afterFrames(camera, 22);
  await (await named(page, 'Take it now')).click({ count: 2 });
  await afterFrames(camera, 3);
  expect(await page.evaluate('captures.map(({ isByHand }) => isByHand)')).to.deep.equal([
    true,
    true,
  ]);
});

it('is released, and says why, when it is left, hidden or unplugged', async () => {
  const page = await openScanner();
  await startCamera(page);
  await openTab(page, 'Text');
  await cameraReleased(page);
  await openTab(page, 'Scan');
  await says(page, 'The camera was turned off');

  await startCamera(page);
  await page.evaluate('camera.unplug()');
  await says(page, 'The camera has stopped');
  await cameraReleased(page);

  await startCamera(page);
  await page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }
  });
  await says(page, 'The camera was turned off');
  await cameraReleased(page);
});

it('is released when it is allowed only after it was closed, starts once on a double tap, and stays off after a reload', async () => {
  const page = await openScanner();
  await page.evaluate(() => {
    globalThis.camera.permission = () => new Promise((allow) => (globalThis.allow = allow));
  });
  await (await named(page, 'Use camera')).click({ count: 2 });
  await says(page, 'Starting the camera');
  await (await named(page, 'Stop camera')).press('Enter');
  await named(page, 'Use camera');
  await page.evaluate('allow(); delete camera.permission');
  await cameraReleased(page);
  expect(await page.evaluate('camera.requests.length')).to.equal(1);

  await startCamera(page);
  await page.reload();
  await ready(page);
  await named(page, 'Use camera');
  expect(await isCameraOn(page)).to.equal(false);
});

it('says what to do when it is refused, missing or busy, or the page is not secure', async () => {
  const page = await openScanner();
  const start = async () => (await named(page, 'Use camera')).press('Enter');
  for (const [name, words] of [
    ['NotAllowedError', 'The camera was refused'],
    ['NotFoundError', 'No camera was found'],
    ['NotReadableError', 'The camera did not start'],
  ]) {
    await page.evaluate(
      `camera.permission = () => Promise.reject(new DOMException('', '${name}'))`,
    );
    await start();
    await says(page, words);
  }
  await page.evaluate('delete Navigator.prototype.mediaDevices');
  await start();
  await says(page, 'Only a secure page');
  expect(await page.$('>>> rubik-camera')).to.equal(null);
});
