import { expect } from 'chai';
import { it } from 'node:test';
import { openPage, shownBy, tellsScreenReader } from '../support/page.js';

it('the tests of the page read only the text that can be seen', async () => {
  const page = await openPage('about:blank');
  await page.setContent(`<main>
    plain <p hidden>hidden</p> <p style="visibility: hidden">invisible</p> <p style="opacity: 0">clear</p>
    <dialog>dialog</dialog> <details><summary>summary</summary> closed <p>closed</p></details>
    <select><option>chosen<option>other</select> <style>/* style */</style>
    <p style="position: absolute; clip-path: inset(50%)">spoken</p>
    <div><template shadowrootmode="open">shadow <slot></slot></template>slotted<b slot="no">unslotted</b></div>
  </main><div style="opacity: 0"><aside>inside</aside></div>`);
  expect((await shownBy(page, 'main')).trim()).to.equal('plain summary chosen shadow slotted');
  expect(await shownBy(page, 'aside')).to.equal('');
  expect(await tellsScreenReader(page, 'main', 'spoken')).not.to.match(/hidden|dialog|closed/);
});
