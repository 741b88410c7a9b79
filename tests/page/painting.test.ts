import { expect } from 'chai';
import { it } from 'node:test';
import { puzzleNamed } from '../../src/model/puzzles/registry.js';
import { randomColors } from '../../src/model/solvers/random-state.js';
import { randomState, seeded } from '../support/model.js';
import {
  choosePuzzle,
  expectAccessible,
  find,
  inSight,
  named,
  openWorkbench,
  origin,
  press,
  ready,
  shownBy,
  shows,
} from '../support/page.js';
import { jpegOf } from '../support/photo-files.mjs';
import { photosOf } from '../support/pictures.mjs';
import { USUAL_PUZZLES } from '../support/puzzles.js';

const JOB = 'solve-my-cube';

async function openJob({ name }) {
  const page = await openWorkbench({ width: 360, height: 640 }, `${origin}/#solve`);
  await choosePuzzle(page, name);
  return page;
}

for (const puzzle of USUAL_PUZZLES.map(puzzleNamed).filter(({ shape }) => !shape.canBeScanned)) {
  it(`offers no photos for a ${puzzle.name}, and keeps its painting through a reload at 360 px`, async () => {
    const page = await openJob(puzzle);
    await shows(page, JOB, 'Paint');
    expect(await shownBy(page, JOB)).not.to.include('Choose photos');
    await press(page, 'Paint it by hand');
    const letters = randomColors(puzzle, seeded(1));
    await page.keyboard.type(letters.slice(0, 7));
    await page.reload();
    await ready(page);
    await find(page, `${JOB} >>> .brushes`);
    await page.keyboard.type(letters.slice(7));
    await shows(page, JOB, 'Does it match');
    const widths = await page.$$eval(`${JOB} >>> .brushes button`, (all) =>
      all.map(({ offsetWidth }) => offsetWidth),
    );
    expect(widths).to.have.length(puzzle.solid.faces + 1);
    expect(Math.min(...widths)).to.be.at.least(40);
    expect(await page.evaluate('document.documentElement.scrollWidth')).to.equal(360);
    while (await page.$(`${JOB} >>> .answers`)) await page.click(`${JOB} >>> .answers .primary`);
    await shows(page, JOB, 'is whole, and can be solved');
    await expectAccessible(page);
  });
}

it('keeps the painting of a Skewb when photos of a cube are dropped, until the user switches', async () => {
  const page = await openJob(puzzleNamed('skewb'));
  await press(page, 'Paint it by hand');
  await page.keyboard.type('wrg');
  const random = seeded(987654);
  const files = [];
  for (const picture of photosOf(randomState(random), random, { body: 'black', glare: 0 }))
    files.push([...(await jpegOf(page, picture))]);
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const bytes of files)
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'face.jpg', { type: 'image/jpeg' }));
    const drop = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector('solve-my-cube').dispatchEvent(drop);
  }, files);
  await shows(page, JOB, 'Switch to the cube in the photos');
  await press(page, 'Go on painting');
  await find(page, `${JOB} >>> polygon[aria-label="U2: red"]`);
  await press(page, 'Back');
  await press(page, 'Switch to the cube in the photos');
  await find(page, `${JOB} >>> polygon[aria-label^="U9:"]`);
});

for (const [height, least] of [
  [640, 60],
  [740, 90],
]) {
  it(`shows each half of an FTO's net at least ${least} px wide on a phone ${height} px high`, async () => {
    const page = await openWorkbench({ width: 360, height }, `${origin}/#solve`);
    await choosePuzzle(page, 'fto');
    await press(page, 'Paint it by hand');
    const box = await (await find(page, `${JOB} >>> rubik-net >>> canvas`)).boundingBox();
    expect(Math.min(box.width / 2, box.height)).to.be.at.least(least);
  });
}

it('gives a brush another colour by keys alone, and keeps it through a reload', async () => {
  const page = await openJob(puzzleNamed('3x3x3'));
  await press(page, 'Paint it by hand');
  for (const name of ['Colours…', 'pale green']) {
    await (await named(page, name)).focus();
    await page.keyboard.press('Enter');
  }
  await expectAccessible(page);
  await (await named(page, 'black')).focus();
  await page.keyboard.press(' ');
  await page.keyboard.press('Escape');
  await page.keyboard.type('kw');
  await page.reload();
  await ready(page);
  await find(page, `${JOB} >>> polygon[aria-label="U1: black"]`);
  await find(page, `${JOB} >>> polygon[aria-label="U2: white"]`);
  await named(page, 'black, 7 left');
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  it(`keeps all of Check it in sight and in place at ${width}x${height}`, async () => {
    const page = await openWorkbench({ width, height }, `${origin}/#solve`);
    await press(page, 'Paint it by hand');
    const box = async (selector) => (await find(page, `${JOB} >>> ${selector}`)).boundingBox();
    const before = await box('.primary');
    await page.keyboard.type(randomState(seeded(987654)));
    await shows(page, JOB, 'can be solved');
    expect(await box('.primary')).to.eql(before);
    const [tools, heading] = [await box('.tools button:last-child:has(.arrow)'), await box('h2')];
    expect(tools.y + tools.height <= heading.y || tools.x + tools.width <= heading.x).to.equal(
      true,
    );
    expect(await inSight(await named(page, 'Colours…'), await named(page, 'Next face'))).to.equal(
      true,
    );
  });
}
