import { expect } from 'chai';
import { it } from 'node:test';
import { afterAlg } from '../support/model.js';
import { named, openWorkbench } from '../support/page.js';

const PHONE = { width: 360, height: 740, hasTouch: true };

/** Where a point of the net lies, in faces from the middle of F. */
async function onNet(page, across, down) {
  const { x, y, width, height } = await (await page.$('rubik-net >>> canvas')).boundingBox();
  const face = Math.min(width / 4, height / 3);
  return [x + width / 2 + (across - 0.5) * face, y + height / 2 + down * face].map(Math.round);
}

async function swipe(page, [x, y], [dx, dy]) {
  const finger = await page.touchscreen.touchStart(x, y);
  for (let step = 1; step <= 6; step++) await finger.move(x + (dx * step) / 6, y + (dy * step) / 6);
  await finger.end();
}

it('a tap clicks a sticker, and a swipe turns its layer', async () => {
  const page = await openWorkbench(PHONE);
  await page.touchscreen.tap(...(await onNet(page, 0.32, 0)));
  await swipe(page, await onNet(page, 0, -0.32), [-60, 0]);
  await swipe(page, await onNet(page, 0.32, 0.32), [0, -60]);
  await page.waitForFunction('store.length === 3n');
  expect(await page.evaluate('[store.colors, scrollY]')).to.deep.equal([
    afterAlg('F U R').colors,
    0,
  ]);
});

it('a swipe up on the net turns nothing until the net has been tapped', async () => {
  const page = await openWorkbench(PHONE);
  await swipe(page, await onNet(page, 0.32, 0.32), [0, -78]);
  expect(await page.evaluate('store.length')).to.equal(0n);
});

it('a swipe beside the 3D cube orbits, and a pinch zooms', async () => {
  const page = await openWorkbench(PHONE);
  const view = await page.$('rubik-3d');
  const { x, y } = await (await page.$('rubik-3d >>> canvas')).boundingBox();
  const [left, top] = [x + 4, y + 4].map(Math.round);
  const { yaw } = await view.evaluate(({ viewpoint }) => viewpoint);
  await swipe(page, [left, top], [60, 0]);
  await page.waitForFunction((view, yaw) => view.viewpoint.yaw < yaw - 0.3, {}, view, yaw);
  const fingers = [
    await page.touchscreen.touchStart(left, top),
    await page.touchscreen.touchStart(left + 40, top),
  ];
  for (const distance of [60, 80, 100]) await fingers[1].move(left + distance, top);
  for (const finger of fingers) await finger.end();
  await page.waitForFunction((view) => view.viewpoint.zoom > 1.3, {}, view);
  expect(await page.evaluate('store.length')).to.equal(0n);
});

it('a finger paints, and buttons are big enough for it', async () => {
  const page = await openWorkbench(PHONE);
  await (await named(page, 'Paint', 'checkbox')).tap();
  const brush = await named(page, 'blue, 8 left');
  await brush.tap();
  const { width, height } = await brush.boundingBox();
  expect(Math.min(width, height)).to.be.at.least(40);
  await swipe(page, await onNet(page, -0.32, -0.32), [0, 48]);
  await named(page, 'blue, 5 left');
});
