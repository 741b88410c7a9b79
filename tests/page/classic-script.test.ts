import { expect } from 'chai';
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { afterAlg } from '../support/model.js';
import { find, named, openPage, origin, press, scratch, scratchFile } from '../support/page.js';
import { serve } from '../support/serve.js';

it('the classic scripts are pure ASCII', () => {
  const scripts = readdirSync('dist').filter((name) => /^rubik-net\..+\.js$/.test(name));
  expect(scripts).to.include('rubik-net.global.js');
  for (const name of scripts)
    expect(readFileSync(`dist/${name}`, 'latin1').match(/.{0,20}[\x80-\xff]/g), name).to.equal(
      null,
    );
});

it('the classic script reads and writes signs beyond ASCII on a page with no charset', async () => {
  const algs = { '(R U)&times;3': '(R U)3', 'R&sup2;': 'R2', 'R&rsquo; U&prime;': "R' U'" };
  const players = Object.keys(algs).map((alg) => `<rubik-player alg="${alg}"></rubik-player>`);
  scratchFile(
    'plain.html',
    `<script src="${origin}/dist/rubik-net.global.js"></script><rubik-controls></rubik-controls>${players.join('')}`,
  );
  const page = await openPage(`${await serve(scratch)}plain.html`);
  expect(await page.evaluate('document.characterSet')).not.to.equal('UTF-8');
  expect(
    await page.$$eval('rubik-player', (all) =>
      all.map(({ store }) => (store.redoAll(), store.colors)),
    ),
  ).to.deep.equal(Object.values(algs).map((alg) => afterAlg(alg).colors));
  expect(await (await named(page, 'Red CW')).evaluate(({ textContent }) => textContent)).to.include(
    '↻',
  );
});

async function classicPage(body) {
  scratchFile('parts.html', `<script src="${origin}/dist/rubik-net.global.js"></script>${body}`);
  return openPage(`${await serve(scratch)}parts.html`);
}

it("the classic script's tutor takes the page's puzzle for its own", async () => {
  const page = await classicPage(
    '<rubik-scope setup-alg="R U"><rubik-tutor></rubik-tutor></rubik-scope>',
  );
  await press(page, 'Teach me on this cube');
  await named(page, 'Begin this stage');
});

it('throws the one ParseError from every part', async () => {
  const page = await classicPage('');
  const kinds = await page.evaluate(() =>
    Promise.all(
      [RubikNet.reach({ using: 'R (' }), RubikNet.find({ setupAlg: 'R (' }).next()].map((asked) =>
        asked.catch((error) => error instanceof RubikNet.ParseError),
      ),
    ),
  );
  expect(kinds).to.deep.equal([true, true]);
});

it('says that a part could not be fetched, and fetches it at the next try', async () => {
  const page = await classicPage('');
  let isOnline = false;
  await page.setRequestInterception(true);
  page.on('request', (request) => (isOnline ? request.continue() : request.abort()));
  const reach = () =>
    page.evaluate(() => RubikNet.reach({ using: 'R' }).then(String, ({ message }) => message));
  expect(await reach()).to.equal(
    'The search could not be fetched. Check the connection, and try again.',
  );
  isOnline = true;
  expect(await reach()).to.equal('4');
});

it("fetches parts from file://, and leaves the page's own AMD loader alone", async () => {
  const script = pathToFileURL('dist/rubik-net.global.js');
  const file = scratchFile(
    'amd.html',
    `<script>define = require = () => { throw new Error('Not for you.'); };</script><script src="${script}"></script>`,
  );
  const page = await openPage(pathToFileURL(file).href);
  expect(await page.evaluate("RubikNet.reach({ using: 'R' }).then(String)")).to.equal('4');
});

/** A page in a folder that holds one of the small scripts, and none of the others. */
function pageWithOnly(script, body) {
  mkdirSync(join(scratch, script));
  copyFileSync(`dist/${script}`, join(scratch, script, script));
  const file = scratchFile(`${script}/index.html`, `<script src="${script}"></script>${body}`);
  return openPage(pathToFileURL(file).href);
}

it('the picture script draws with no other file', async () => {
  const page = await pageWithOnly(
    'rubik-net.picture.js',
    '<rubik-picture alg="R" mask="oll"></rubik-picture>',
  );
  await find(page, 'svg');
});

it('the player script plays, warns and draws every view with no other file', async () => {
  const page = await pageWithOnly(
    'rubik-net.player.js',
    `<rubik-player alg="(R U) x2" mask="oll" style="width: 200px">
      <rubik-3d></rubik-3d><rubik-net view="last-layer"></rubik-net><rubik-iso-views></rubik-iso-views>
    </rubik-player>
    <rubik-scope><rubik-picture></rubik-picture></rubik-scope>`,
  );
  await find(page, '[part=warning]');
  await press(page, 'Play');
  await page.waitForFunction("document.querySelector('rubik-player').store.position === 2n");
  expect(await page.$$(':not(:defined)')).to.deep.equal([]);
});

for (const names of [
  ['picture', 'player', 'global'],
  ['global', 'player', 'picture'],
])
  it(`the elements share their stores on a page that loads ${names.join(', then ')}`, async () => {
    const scripts = names.map(
      (name) => `<script src="${origin}/dist/rubik-net.${name}.js"></script>`,
    );
    const file = scratchFile(
      'all.html',
      `${scripts.join('')}<rubik-controls></rubik-controls><rubik-net></rubik-net>
      <rubik-scope setup-alg="R U"><rubik-tutor></rubik-tutor></rubik-scope><rubik-picture></rubik-picture>`,
    );
    const page = await openPage(pathToFileURL(file).href);
    await press(page, 'Red CW');
    expect(await page.$eval('rubik-net', ({ store }) => store.colors)).to.equal(
      afterAlg('R').colors,
    );
    expect(
      await page.$eval('rubik-scope', ({ store }) => store instanceof RubikNet.CubeStore),
    ).to.equal(true);
    await press(page, 'Teach me on this cube');
    await named(page, 'Begin this stage');
  });
