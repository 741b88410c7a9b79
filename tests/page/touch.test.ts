import { expect } from 'chai';
import { it } from 'node:test';
import { afterAlg } from '../support/model.js';
import { named, openWorkbench } from '../support/page.js';
import { onNet, PHONE, swipe } from '../support/touch.js';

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

it('a swipe up on the net turns it from the first touch, and after a button', async () => {
  const page = await openWorkbench(PHONE);
  await swipe(page, await onNet(page, 0.32, 0.32), [0, -78]);
  await (await named(page, 'Red CW')).tap();
  await page.waitForFunction('store.length === 2n');
  await swipe(page, await onNet(page, 0.32, 0.32), [0, -78]);
  expect(await page.evaluate('store.colors')).to.equal(afterAlg('R R R').colors);
});

it('a swipe beside the 3D cube orbits, and a pinch zooms', async () => {
  const page = await openWorkbench(PHONE);
  const view = await page.$('rubik-3d');
  await page.evaluate('scrollTo(0, document.body.scrollHeight)');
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
