import { isFirefox } from '../../scripts/browser.mjs';

export const PHONE = { width: 360, height: 740, hasTouch: true };

/** Firefox's emulated finger never scrolls, and moves no slider. */
export const WITH_SCROLLING = { skip: isFirefox };

/** Where a point of the net lies, in faces from the middle of F. */
export async function onNet(page, across, down) {
  const { x, y, width, height } = await (await page.$('rubik-net >>> canvas')).boundingBox();
  const face = Math.min(width / 4, height / 3);
  return [x + width / 2 + (across - 0.5) * face, y + height / 2 + down * face].map(Math.round);
}

/** A point of an element, in shares of its width and height. */
export async function pointOf(element, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await element.boundingBox();
  return [x + across * width, y + down * height].map(Math.round);
}

/** Waits until the page has stopped scrolling. */
const atRest = (page) =>
  page.evaluate(async () => {
    for (let still = 0, last; still < 3; last = scrollY) {
      await new Promise(requestAnimationFrame);
      still = last === scrollY ? still + 1 : 0;
    }
  });

/** A real swipe, by `Input.dispatchTouchEvent` in Chromium. Like a finger it starts slowly, and it stops before it lifts. */
export async function swipe(page, [x, y], [dx, dy]) {
  const finger = await page.touchscreen.touchStart(x, y);
  for (const share of [0.05, 0.15, 0.5, 1]) await finger.move(x + dx * share, y + dy * share);
  await atRest(page);
  // After a shorter stop Chromium may take it for a fling, and the next tap would only end that.
  await new Promise((resolve) => setTimeout(resolve, 150));
  await finger.end();
  await atRest(page);
}
