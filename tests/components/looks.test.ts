import { expect } from 'chai';
import '../../dist/elements.js';
import {
  canvasOf,
  control,
  mount,
  nextFrame,
  pixelsOf,
  preferMotion,
  readNet,
  until,
} from '../support/elements.js';

before(() => preferMotion('reduce'));

/** How many of a view's pixels have exactly this colour. */
function pixelsIn(view, [red, green, blue]) {
  const canvas = canvasOf(view);
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.filter(
    (_, i) => i % 4 === 0 && data[i] === red && data[i + 1] === green && data[i + 2] === blue,
  ).length;
}

async function scopeWith(attributes, tags = ['rubik-net']) {
  const inside = tags.map((tag) => `<${tag}></${tag}>`).join('');
  const scope = (
    await mount(`<rubik-scope style="width: 400px" ${attributes}>${inside}</rubik-scope>`)
  ).firstChild;
  return [scope, ...scope.children];
}

describe('a mask', () => {
  it('follows the hold and travels with the pieces', async () => {
    const [scope, net] = await scopeWith('hold="yg" mask="OLL"');
    expect(readNet(net).colors).to.equal('y'.repeat(9).padEnd(54, '?'));
    scope.store.runAlg('R U');
    await nextFrame();
    expect(readNet(net).colors).to.equal(scope.store.colors.replace(/[^y]/g, '?'));
  });

  it('can change without a fresh start, and a wrong one is reported', async () => {
    const [scope, net] = await scopeWith('mask="U"');
    scope.store.runAlg('R');
    scope.mask = 'nothing';
    await nextFrame();
    expect([scope.store.length, readNet(net).colors]).to.deep.equal([1n, scope.store.colors]);
    expect(scope.shadowRoot.textContent).to.include('mask: "nothing" names nothing on a 3x3x3');
  });
});

it('every view shows each kind of mark', async () => {
  const [scope, ...views] = await scopeWith('', ['rubik-net', 'rubik-iso-views', 'rubik-3d']);
  const plain = views.map(pixelsOf);
  for (const [name, value] of Object.entries({
    mask: 'f2l',
    highlight: 'UF',
    labels: 'U9=<b>',
    letters: '',
    'hide-arrows': '',
    palette: 'color-blind',
  })) {
    scope.setAttribute(name, value);
    await until(() => views.every((view, i) => pixelsOf(view) !== plain[i]));
    scope.removeAttribute(name);
    await nextFrame();
    expect(
      views.every((view, i) => pixelsOf(view) === plain[i]),
      name,
    ).to.equal(true);
  }
});

it('colours come from CSS, follow a change there, and fall back where it is wrong', async () => {
  const style = 'style="--rubik-red: light-dark(hotpink, black); --rubik-green: nonsense"';
  const box = await mount(
    `<div ${style}><rubik-scope><rubik-net></rubik-net><rubik-controls></rubik-controls></rubik-scope></div>`,
  );
  const [net, controls] = box.querySelector('rubik-scope').children;
  expect(pixelsIn(net, [255, 105, 180])).to.be.above(1000);
  expect(readNet(net).colors[18]).to.equal('g');
  box.style.setProperty('--rubik-blue', 'rgb(1 2 3)');
  await until(
    () =>
      pixelsIn(net, [1, 2, 3]) > 1000 &&
      control(controls, 'Blue CW').style.background === 'rgb(1, 2, 3)',
  );
});

it('a colour from CSS wins over the palette, and gets ink that can be read', async () => {
  const colors =
    '--rubik-red: #dc1f2e; --rubik-white: color-mix(in lab, black, navy); --rubik-blue: rgb(0 0 0 / 0.9)';
  const box = await mount(
    `<rubik-scope style="${colors}" palette="color-blind"><rubik-controls></rubik-controls></rubik-scope>`,
  );
  const styleOf = (name) => control(box.querySelector('rubik-controls'), name).style;
  expect(styleOf('Red CW').backgroundColor).to.equal('rgb(220, 31, 46)');
  expect(['White CW', 'Blue CW'].map((name) => styleOf(name).color)).to.deep.equal(
    Array(2).fill('rgb(255, 255, 255)'),
  );
});

it("a player's chrome has parts", async () => {
  const box = await mount(
    `<style>::part(current-move), ::part(button) { color: rgb(1, 2, 3) }</style><rubik-player alg="R U"></rubik-player>`,
  );
  const player = box.lastChild;
  player.seek(2);
  await player.updateComplete;
  const colors = ['R', 'U', 'Play'].map((name) => getComputedStyle(control(player, name)).color);
  expect(colors).to.deep.equal(['rgb(0, 0, 0)', 'rgb(1, 2, 3)', 'rgb(1, 2, 3)']);
});
