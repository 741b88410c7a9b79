import { expect } from 'chai';
import { it } from 'node:test';
import { find, openTab, openWorkbench, press, ready, shownBy, shows } from '../support/page.js';

it('teaches a Japanese cube in its own words, also after a reload', async () => {
  const page = await openWorkbench();
  await page.evaluate(`store.load("#! scheme japanese\\n{R U F2 D L B}")`);
  await press(page, 'Learn', 'link');
  await shows(page, 'learn-job', 'The blue cross');
  await press(page, 'Teach me on this cube');
  await shows(page, 'learn-job', 'Keep the blue centre on top');
  await page.reload();
  await ready(page);
  await shows(page, 'learn-job', 'Keep the blue centre on top');
  expect(await shownBy(page, 'learn-job')).not.to.include('yellow centre on top');
});

it('underlines a turn in the colour that its face really has', async () => {
  const page = await openWorkbench();
  await page.evaluate(`store.load("#! scheme japanese\\ny")`);
  const turn = await find(page, '.cm-line .turn');
  const tint = await turn.evaluate((one) => getComputedStyle(one).borderBottomColor);
  expect(tint).to.equal('rgb(23, 96, 224)');
});

it("turns the view to a megaminx's face that is out of sight, and back afterwards", async () => {
  const page = await openWorkbench();
  await page.evaluate(`store.puzzle = 'megaminx', store.runAlg('B')`);
  const view = await find(page, 'rubik-3d');
  const home = await view.evaluate(({ viewpoint }) => viewpoint.yaw);
  const isHome = (wanted) =>
    page.waitForFunction(
      (view, home, wanted) => Math.abs(view.viewpoint.yaw - home) < 1e-6 === wanted,
      {},
      view,
      home,
      wanted,
    );
  await openTab(page, 'Solve');
  await press(page, 'Solve');
  await isHome(false);
  await page.evaluate(`store.reset()`);
  await isHome(true);
});
