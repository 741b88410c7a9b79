import { expect } from 'chai';
import { it } from 'node:test';
import { PALETTE } from '../../src/model/scene/palette.js';
import { rubik } from '../support/cli.js';

const draw = (...args) => rubik(['draw', ...args]).stdout;
const count = (svg, color) => svg.split(`fill="${PALETTE[color]}"`).length - 1;

it('draws each view', () => {
  const whites = (view) => count(draw('R', '--view', view), 'white');
  expect(['net', 'iso', '3d', 'last-layer'].map(whites)).to.deep.equal([9, 9, 6, 7]);
});

it('draws the case that an algorithm solves, masked in a hold', () => {
  const options = ['--hold', 'yg', '--mask', 'OLL', '--view', 'last-layer'];
  const svg = draw("R U R' U R U2 R'", '--ends-solved', ...options);
  expect(svg).to.equal(draw("R U2 R' U' R U' R'", ...options));
  expect([count(svg, 'yellow'), count(svg, 'masked')]).to.deep.equal([9, 12]);
});

it('keeps a label as text, for the SVG and for the terminal', () => {
  expect(draw('--labels', "U1=<script>&'\x1b[2J\x9b")).to.include(
    ">&#60;script&#62;&#38;'\\u001b[2J\\u009b</text>",
  );
});

it('names the argument that is wrong, and prints no picture', () => {
  for (const [args, message] of [
    [['R Q'], '<alg>:1:3: '],
    [['--mask', '\x1b[2J'], '--mask: "\\u001b[2J"'],
    [['--facelets', 'www'], '--facelets: '],
    [['--view', 'top'], 'net, iso, 3d, last-layer'],
  ]) {
    const { status, stdout, stderr } = rubik(['draw', ...args]);
    expect([status, stdout]).to.deep.equal([1, '']);
    expect(stderr).to.include(message);
  }
});
