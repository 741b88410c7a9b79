import { expect } from 'chai';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { afterAlg } from '../support/model.js';
import { named, openPage, origin, press, scratch, scratchFile } from '../support/page.js';
import { serve } from '../support/serve.js';

it('the classic scripts are pure ASCII', () => {
  const scripts = readdirSync('dist').filter((name) => /^rubik-net\.\w+\.js$/.test(name));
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
