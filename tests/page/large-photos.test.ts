import { expect } from 'chai';
import { it } from 'node:test';
import { randomState, seeded } from '../support/model.js';
import { openTab, openWorkbench, pickFiles, scratchFile, shows } from '../support/page.js';
import { jpegOf, withStatedSize } from '../support/photo-files.mjs';
import { photosOf } from '../support/pictures.mjs';

it('refuses a photo past the limit by its header, and reads one of 8192×6144', async () => {
  const random = seeded(864213);
  const colors = randomState(random);
  const photos = photosOf(colors, random, { width: 512, height: 384, body: 'black', glare: 0 });
  const page = await openWorkbench();
  await openTab(page, 'Scan');
  const huge = withStatedSize(await jpegOf(page, photos[0]), 20000, 15000);
  await pickFiles(page, 'Choose photos', [scratchFile('huge.jpg', huge)]);
  await shows(page, 'rubik-scanner', '20000×15000, over the limit of 210 megapixels');

  const paths = [];
  for (const [i, picture] of photos.entries())
    paths.push(scratchFile(`${i}.jpg`, await jpegOf(page, picture, { scale: i ? 1 : 16 })));
  await pickFiles(page, 'Choose photos', paths);
  const painted = await page.waitForFunction(
    "store.work.features.painting?.state.painting?.colors.map((color) => 'wrgyob'[color]).join('')",
  );
  expect(await painted.jsonValue()).to.equal(colors);
});
