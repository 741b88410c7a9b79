import { expect } from 'chai';
import { describe, it } from 'node:test';
import { afterAlg } from '../support/model.js';
import { find, named, openPage, origin } from '../support/page.js';
import { onNet, PHONE, pointOf, swipe, WITH_SCROLLING } from '../support/touch.js';

/** A long page of someone else's, with the store of its first view as the global `store`. */
async function pageWith(markup) {
  const page = await openPage(`${origin}/samples/embed.html`, PHONE);
  await page.evaluate((markup) => {
    document.body.innerHTML = `<div style="margin: 150px 0 2000px">${markup}</div>`;
  }, markup);
  await find(page, 'canvas');
  await page.evaluate(
    "void (globalThis.store = document.querySelector('rubik-net,rubik-3d').store)",
  );
  return page;
}

async function expectScroll(page, from, by = [20, -100]) {
  await swipe(page, from, by);
  await page.waitForFunction('scrollY > 40');
  await page.evaluate('scrollTo(0, 0)');
}

describe("in someone else's page", WITH_SCROLLING, () => {
  it('swipes scroll the tutorial from top to bottom, and change no player', async () => {
    const page = await openPage(`${origin}/samples/pll.html`, PHONE);
    await find(page, 'canvas');
    const shown = () =>
      page.$$eval('rubik-net,rubik-3d', (views) =>
        views.map((view) => [
          Number(view.store.position),
          view.parentElement.closest('rubik-player')?.shadowRoot.querySelector('input').value,
          view.viewpoint,
          view.shadowRoot.querySelector('canvas').toDataURL(),
        ]),
      );
    await page.waitForFunction(() =>
      [...document.querySelectorAll('rubik-net,rubik-3d')].every((view) => view.scene),
    );
    const before = await shown();
    const kinds = ['rubik-player >>> input', 'rubik-3d', 'rubik-net'];
    const targets = await Promise.all(kinds.map((kind) => page.$$(kind)));
    const counts = [0, 0, 0];
    const isAtEnd = 'scrollY + innerHeight >= document.documentElement.scrollHeight - 1';
    for (let round = 0; !(await page.evaluate(isAtEnd)); round++) {
      const kind = round % 3;
      const target = await page.evaluateHandle(
        (...all) =>
          all.findLast((one) => {
            const { top, bottom } = one.getBoundingClientRect();
            return top > 250 && bottom < innerHeight;
          }),
        ...targets[kind],
      );
      const from = target.asElement() ? await pointOf(target, 0.6) : [4, 700];
      if (target.asElement()) counts[kind]++;
      // Some of the cubes and diagrams have the focus, from a tap.
      if (kind && round % 2) await page.touchscreen.tap(...from);
      const top = await page.evaluate('scrollY');
      await swipe(page, from, [[-50, 0, 40, 25][round % 4], 20 - from[1]]);
      expect(await page.evaluate('scrollY'), `a swipe on ${kinds[kind]}`).to.be.above(top);
    }
    await page.evaluate('document.activeElement.blur()');
    expect(Math.min(...counts)).to.be.at.least(3);
    expect(await shown()).to.deep.equal(before);
  });

  it('a slider seeks on a tap and a sideways drag, but not on a scroll', async () => {
    const page = await pageWith(
      `<rubik-player alg="R U F D"><rubik-net></rubik-net></rubik-player>`,
    );
    const slider = await find(page, 'input');
    await expectScroll(page, await pointOf(slider, 0.75));
    expect(await page.evaluate('store.position')).to.equal(0n);
    await page.touchscreen.tap(...(await pointOf(slider, 0.5)));
    await page.waitForFunction('store.position === 2n');
    await swipe(page, await pointOf(slider, 0.5), [80, 6]);
    await page.waitForFunction('store.position === 4n');
    await expectScroll(page, await pointOf(slider, 0.1));
    await slider.press('ArrowLeft');
    await page.waitForFunction('store.position === 3n');
  });

  it('a 3D view tilts only on a sideways drag, and can be put back in three ways', async () => {
    const page = await pageWith(`<rubik-player alg="R U"><rubik-3d></rubik-3d></rubik-player>`);
    const view = await page.$('rubik-3d');
    const viewpoint = () => view.evaluate(({ viewpoint }) => viewpoint);
    const first = await viewpoint();
    await expectScroll(page, await pointOf(view), [45, -100]);
    expect(await viewpoint()).to.deep.equal(first);
    const doubleTap = async () => {
      const touch = await page.createCDPSession();
      const [x, y] = await pointOf(view);
      // With their own times, the taps are a double tap however busy the machine is.
      const now = Date.now() / 1000;
      for (const step of [0, 1, 2, 3])
        await touch.send('Input.dispatchTouchEvent', {
          type: step % 2 ? 'touchEnd' : 'touchStart',
          touchPoints: step % 2 ? [] : [{ x, y }],
          timestamp: now + step * 0.06,
        });
    };
    for (const lookFrom of [
      doubleTap,
      () => page.keyboard.press('Home'),
      async () => (await named(page, 'Restart')).tap(),
    ]) {
      await swipe(page, await pointOf(view), [100, 10]);
      expect((await viewpoint()).yaw).to.be.below(first.yaw - 0.5);
      await lookFrom();
      await page.waitForFunction((view, { yaw }) => view.viewpoint.yaw === yaw, {}, view, first);
      expect(await viewpoint()).to.deep.equal(first);
    }
  });

  it('a net turns on a tap and a sideways drag, and still scrolls after them', async () => {
    const page = await pageWith('<rubik-net></rubik-net>');
    await page.touchscreen.tap(...(await onNet(page, 0.32, 0)));
    await page.waitForFunction('store.length === 1n');
    await expectScroll(page, await onNet(page, 0.32, 0.32));
    await swipe(page, await onNet(page, 0, -0.32), [-60, 0]);
    await expectScroll(page, await onNet(page, 0.32, 0.32));
    expect(await page.evaluate('store.colors')).to.equal(afterAlg('F U').colors);
  });
});

describe('in Paint', WITH_SCROLLING, () => {
  const PAINTED =
    'store.work.features.painting?.state?.painting.colors.filter((color) => color >= 0).length';

  async function painting(style = '') {
    const page = await pageWith(
      `${style}<rubik-net></rubik-net><rubik-controls></rubik-controls><rubik-scanner></rubik-scanner>`,
    );
    await (await named(page, 'Paint', 'checkbox')).evaluate((box) => box.click());
    await page.waitForFunction("store.work.mode === 'painting'");
    return page;
  }

  it('a scroll paints nothing, while a tap and a sideways drag do', async () => {
    const page = await painting();
    await expectScroll(page, await onNet(page, 0.32, 0.32));
    expect(await page.evaluate(PAINTED)).to.equal(0);
    await page.touchscreen.tap(...(await onNet(page, 0.32, 0)));
    await page.waitForFunction(`${PAINTED} === 1`);
    await expectScroll(page, await onNet(page, 0.32, 0.32));
    await swipe(page, await onNet(page, -0.32, -0.32), [52, 0]);
    expect(await page.evaluate(PAINTED)).to.equal(4);
  });

  it('a view that takes every drag scrolls until painting has begun', async () => {
    const page = await painting('<style>::part(stage) { touch-action: none }</style>');
    await expectScroll(page, await onNet(page, 0.32, 0.32));
    expect(await page.evaluate(PAINTED)).to.equal(0);
    await page.touchscreen.tap(...(await onNet(page, 0.32, 0)));
    await page.waitForFunction(`${PAINTED} === 1`);
    await swipe(page, await onNet(page, -0.32, 0.32), [0, -52]);
    expect(await page.evaluate(`[${PAINTED}, scrollY]`)).to.deep.equal([4, 0]);
  });
});
