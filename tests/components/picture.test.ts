import { expect } from 'chai';
import { drawSvg } from '../../dist/draw.js';
import '../../dist/elements.js';
import { mount, nextFrame, until } from '../support/elements.js';

const svgOf = (picture) => picture.shadowRoot.querySelector('svg');
const fillsOf = (picture) => [...svgOf(picture).children].map((one) => one.getAttribute('fill'));
const shapesOf = (svg) => [svg.getAttribute('viewBox'), ...[...svg.children].map(shapeOf)];
const shapeOf = ({ localName, attributes, textContent }) =>
  [localName, ...[...attributes].map(({ name, value }) => `${name}=${value}`), textContent].join();
const drawn = (alg, options = {}) =>
  shapesOf(new DOMParser().parseFromString(drawSvg(alg, options), 'image/svg+xml').documentElement);
const pictureWith = async (attributes) =>
  (await mount(`<rubik-picture ${attributes}></rubik-picture>`)).firstChild;

describe('<rubik-picture>', () => {
  for (const [attributes, alg, options] of [
    ['', '', {}],
    [
      'alg="R U" view="iso" letters hide-arrows',
      'R U',
      { view: 'iso', letters: true, hideArrows: true },
    ],
    [
      'alg="M2 U M2" view="last-layer" ends-solved hold="yg" mask="pll"',
      'M2 U M2',
      { view: 'last-layer', endsSolved: true, hold: 'yg', mask: 'pll' },
    ],
    [
      'puzzle="megaminx" setup-alg="R" camera="10 -20" back-view palette="color-blind"',
      '',
      {
        puzzle: 'megaminx',
        setupAlg: 'R',
        camera: '10 -20',
        backView: true,
        palette: 'color-blind',
      },
    ],
    ['highlight="UF" labels="U1=<b>"', '', { highlight: 'UF', labels: 'U1=<b>' }],
  ]) {
    it(`shows what drawSvg gives, with ${attributes || 'no attributes'}`, async () => {
      expect(shapesOf(svgOf(await pictureWith(attributes)))).to.deep.equal(drawn(alg, options));
    });
  }

  it('is drawn again when an attribute changes', async () => {
    const picture = await pictureWith('alg="R" view="3d"');
    picture.setAttribute('alg', 'F2');
    picture.removeAttribute('view');
    await picture.updateComplete;
    expect(shapesOf(svgOf(picture))).to.deep.equal(drawn('F2'));
  });

  it('fills the width that it is given, and fits a height', async () => {
    const picture = await pictureWith('view="iso" style="width: 600px"');
    const size = () =>
      ['width', 'height'].map((side) => svgOf(picture).getBoundingClientRect()[side]);
    expect(size().map(Math.round)).to.deep.equal([600, 300]);
    picture.style.height = '100px';
    expect(size()).to.deep.equal([600, 100]);
  });

  it('takes colours from CSS, with ink that can be read, and follows a change there', async () => {
    const picture = await pictureWith('style="--rubik-white: navy"');
    expect(fillsOf(picture).slice(1, 7)).to.deep.equal([...Array(5).fill('#000080'), '#fff']);
    picture.parentElement.style.setProperty('--rubik-red', 'rgb(1 2 3)');
    await until(() => fillsOf(picture).includes('#010203'));
  });

  it('has a name, and describes the stickers that it shows', async () => {
    const svg = svgOf(
      await pictureWith(
        'alg="F" ends-solved view="last-layer" mask="oll" highlight="U1" labels="U2=a"',
      ),
    );
    expect([svg.role, svg.ariaLabel]).to.deep.equal(['img', 'Last layer of the 3x3x3, before F']);
    expect(svg.getAttribute('aria-description')).to.equal(
      'Face U: highlighted white, white (a), white, white, white, white, masked, red, red. ' +
        'Face R: yellow, masked, masked. Face F: masked, green, green. ' +
        'Face L: masked, masked, white. Face B: masked, masked, masked.',
    );
  });

  it('reports a wrong attribute once, with its place, and draws the rest', async () => {
    const picture = await pictureWith('setup-alg="F"');
    const details = [];
    picture.parentElement.addEventListener('rubik-error', ({ detail }) => details.push(detail));
    picture.alg = 'R Q';
    await picture.updateComplete;
    expect(picture.shadowRoot.querySelector('[part=error]').innerText).to.match(
      /^alg, line 1, column 3: /,
    );
    expect(shapesOf(svgOf(picture))).to.deep.equal(drawn('F'));
    picture.style.setProperty('--rubik-red', 'rgb(1 2 3)');
    await until(() => fillsOf(picture).includes('#010203'));
    picture.alg = 'R';
    await picture.updateComplete;
    expect(picture.shadowRoot.querySelector('[part=error]')).to.equal(null);
    expect(details).to.have.length(1);
    expect(details[0]).to.include({ attribute: 'alg', line: 1, column: 3 });
  });

  it('shows what a listener puts in place of a wrong attribute', async () => {
    const picture = await pictureWith('');
    picture.addEventListener('rubik-error', () => (picture.alg = 'U'));
    picture.alg = 'Q';
    await nextFrame();
    expect(shapesOf(svgOf(picture))).to.deep.equal(drawn('U'));
  });

  it('stays out of a scope, and takes no focus or touches', async () => {
    const box = await mount(
      '<rubik-scope puzzle="2x2x2" mask="oll"><rubik-picture alg="R"></rubik-picture></rubik-scope>',
    );
    const picture = box.querySelector('rubik-picture');
    box.firstChild.store.runAlg('U');
    await picture.updateComplete;
    expect(shapesOf(svgOf(picture))).to.deep.equal(drawn('R'));
    const inside = [picture, ...picture.shadowRoot.querySelectorAll('*')];
    expect(
      inside.filter((one) => one.tabIndex >= 0 || getComputedStyle(one).touchAction !== 'auto'),
    ).to.eql([]);
  });
});
