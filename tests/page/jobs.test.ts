import { expect } from 'chai';
import { describe, it } from 'node:test';
import { afterAlg, randomState, seeded, SOLVED } from '../support/model.js';
import {
  expectAccessible,
  find,
  inSight,
  named,
  openWorkbench,
  origin,
  pickFiles,
  press,
  ready,
  saved,
  scratchFile,
  shows,
} from '../support/page.js';
import { jpegOf } from '../support/photo-files.mjs';
import { photosOf } from '../support/pictures.mjs';

const JOB = 'solve-my-cube';
const cubeOf = (page) => page.waitForSelector(`${JOB} >>> canvas`, { visible: true });

async function following(options = {}) {
  const page = await openWorkbench(options);
  await page.evaluate('store.runAlg("R B2 U\'")');
  await press(page, 'Solve my cube', 'link');
  await press(page, 'Solve the cube on screen');
  await shows(page, JOB, 'Turn 1 of 3');
  return page;
}

describe('Solve my cube', () => {
  it('goes from six photos to the first drawn turn in three taps, with all in sight on a phone', async () => {
    const page = await openWorkbench({ width: 360, height: 640, hasTouch: true });
    const links = await Promise.all(
      ['Workbench', 'Solve my cube'].map((name) => named(page, name, 'link')),
    );
    expect(await inSight(await find(page, 'rubik-net >>> canvas'), ...links)).to.equal(true);
    const random = seeded(987654);
    const colors = randomState(random);
    const paths = [];
    for (const picture of photosOf(colors, random, { body: 'black', glare: 0 }))
      paths.push(scratchFile(`job-${paths.length}.jpg`, await jpegOf(page, picture)));

    await links[1].tap();
    expect(await inSight(await named(page, 'Choose photos'))).to.equal(true);
    await expectAccessible(page);
    await pickFiles(page, 'Choose photos', paths);
    const solve = await named(page, 'Solve it');
    expect(await inSight(solve, await cubeOf(page))).to.equal(true);
    await expectAccessible(page);
    await solve.tap();
    const next = await named(page, 'Next turn');
    expect(
      await inSight(
        await cubeOf(page),
        await find(page, `${JOB} >>> rubik-follow >>> .words`),
        next,
      ),
    ).to.equal(true);
    const view = await page.$(`${JOB} >>> rubik-3d`);
    await page.waitForFunction(({ scene }) => scene?.polygons.at(-1).fill === '#fff', {}, view);
    expect(await page.evaluate('store.colors')).to.equal(colors);
    await expectAccessible(page);
  });

  it('says each turn in plain words, and goes on by Space, the arrow keys and its button', async () => {
    const page = await following({ theme: 'dark' });
    await shows(
      page,
      JOB,
      'Turn the face with the white centre a quarter turn clockwise. It is on top.',
    );
    await page.keyboard.press(' ');
    await shows(page, JOB, 'Turn the face with the blue centre half way round. It is at the back.');
    await expectAccessible(page);
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await shows(page, JOB, 'the red centre a quarter turn counterclockwise');
    await press(page, 'Next turn');
    await press(page, 'Solved');
    await shows(page, JOB, 'Your cube is solved!');
    expect(await page.evaluate('store.colors')).to.equal(SOLVED);
  });

  it('outlasts stray taps, drags and keys, a visit to the workbench and a reload', async () => {
    const page = await following();
    await press(page, 'Next turn');
    const before = await saved(page);
    const { x, y, width, height } = await (await cubeOf(page)).boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2 + 60, { steps: 3 });
    await page.mouse.up();
    for (const key of ['r', 'Escape']) await page.keyboard.press(key);
    await press(page, "I'm lost");
    await named(page, 'Choose a photo');
    await press(page, 'Back to the steps');
    await press(page, 'Workbench', 'link');
    await shows(page, 'rubik-solver', 'Turn 2 of 3');
    await page.goBack();
    await page.reload();
    await ready(page);
    await shows(page, JOB, 'Turn 2 of 3');
    expect([await saved(page), await page.evaluate('location.hash')]).to.deep.equal([
      before,
      '#solve',
    ]);
  });

  it('replays a turn without making it, and plays at the chosen pace', async () => {
    const page = await following();
    const view = await page.$(`${JOB} >>> rubik-3d`);
    const hasArrow = (wanted) =>
      page.waitForFunction(
        ({ scene }, wanted) => (scene.polygons.at(-1).fill === '#fff') === wanted,
        {},
        view,
        wanted,
      );
    await hasArrow(true);
    await press(page, 'Replay');
    await hasArrow(false);
    await hasArrow(true);
    expect(await page.evaluate('store.colors')).to.equal(afterAlg("R B2 U'").colors);
    await (await named(page, 'Pace', 'combobox')).select('quick');
    await press(page, 'Play');
    await shows(page, JOB, 'Your cube is solved!');
    const solved = await named(page, 'Solved');
    expect(await solved.evaluate((button) => button.matches(':focus'))).to.equal(true);
  });

  it("opens at its own address, takes typed colours, and won't solve an impossible cube", async () => {
    const page = await openWorkbench({ width: 360, height: 640 }, `${origin}/#solve`);
    await press(page, 'Paint it by hand');
    const { colors } = afterAlg('F');
    const box = await (await cubeOf(page)).boundingBox();
    await page.keyboard.type(colors.slice(0, 53) + 'w');
    expect(await shows(page, JOB, "corner can't exist")).to.include('The ringed');
    expect(await (await cubeOf(page)).boundingBox()).to.deep.equal(box);
    await expectAccessible(page);
    await page.keyboard.press('Backspace');
    await press(page, 'It matches my cube');
    await press(page, 'Solve it');
    await shows(page, JOB, 'the green centre a quarter turn counterclockwise');
  });
});
