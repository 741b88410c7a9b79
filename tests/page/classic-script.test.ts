import { expect } from 'chai';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { afterAlg } from '../support/model.js';
import { named, openPage, origin, press, scratch, scratchFile } from '../support/page.js';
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
