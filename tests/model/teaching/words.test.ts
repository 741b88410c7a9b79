// Follows a lesson's words alone, on a cube that is only stickers in space. It shares no code with the engine.
import { expect } from 'chai';
import { it } from 'node:test';
import { teach } from '../../../src/tutor.js';
import { METHODS, randomCube } from '../../support/lessons.js';
import { seeded } from '../../support/model.js';

const SIDES = {
  top: [0, 1, 0],
  right: [1, 0, 0],
  front: [0, 0, 1],
  bottom: [0, -1, 0],
  left: [-1, 0, 0],
  back: [0, 0, -1],
};
const { top, right, front, bottom, left, back } = SIDES;
const WAYS = {
  up: top,
  down: bottom,
  'to the left': left,
  'to the right': right,
  you: front,
  away: back,
  left,
  right,
};
/** For each face in facelet order, where its rows and its columns run. */
const GRID = [
  [front, right],
  [bottom, back],
  [bottom, right],
  [back, right],
  [bottom, front],
  [bottom, left],
];

const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0);
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];
const same = (a, b) => a.every((x, i) => x === b[i]);

class PlainCube {
  constructor(facelets) {
    const size = (this.size = Math.sqrt(facelets.length / 6));
    this.stickers = [...facelets].map((color, i) => {
      const face = Math.floor(i / size ** 2);
      const normal = Object.values(SIDES)[face];
      const [row, column] = [Math.floor(i / size) % size, i % size].map((n) => 2 * n - size + 1);
      const at = normal.map(
        (n, axis) => n * (size - 1) + row * GRID[face][0][axis] + column * GRID[face][1][axis],
      );
      return { color, normal, at };
    });
  }

  /** A quarter turn, counterclockwise as seen from the tip of the axis. */
  spin(axis, isMoved) {
    const turned = (v) => cross(axis, v).map((x, i) => x + axis[i] * dot(axis, v));
    for (const one of this.stickers.filter(({ at }) => isMoved(at)))
      Object.assign(one, { normal: turned(one.normal), at: turned(one.at) });
  }

  follow(sentence) {
    const [, what, how] =
      /^Turn the (.+?) (a quarter turn.*|half way round.*|upside down.*)\.$/.exec(sentence);
    const side =
      SIDES[
        /top|right|front|bottom|left|back/.exec(what)?.[0] ?? /(top|right|front)$/.exec(how)?.[0]
      ];
    const depth = (at) => (this.size - 1 - dot(at, side)) / 2;
    const layers = what.startsWith('two') ? [0, 1] : what.startsWith('middle') ? [1] : [0];
    const isMoved = (at) => what === 'whole cube' || layers.includes(depth(at));
    const [, part, way] = /(?:its|their) (front|top) goes (.*)/.exec(how) ?? [];
    if (!part) return [1, 2].forEach(() => this.spin(side, isMoved));
    const axis = cross(SIDES[part], WAYS[way]);
    if (what !== 'whole cube') expect(Math.abs(dot(axis, side)), sentence).to.equal(1);
    if (how.includes('clockwise'))
      expect(dot(axis, side), sentence).to.equal(how.includes('counter') ? 1 : -1);
    this.spin(axis, isMoved);
  }

  /** What the words say of a piece is what one sees. Returns how many they told of. */
  checkPieces(text) {
    const told = [
      ...text.matchAll(
        /Find the ([a-z, ]+) (?:edge|corner)\. It is at the ([a-z ]+), with (\w)\w+ facing (\w+)/g,
      ),
    ];
    for (const [sentence, colors, place, color, facing] of told) {
      const at = place
        .split(' ')
        .reduce((sum, side) => sum.map((x, i) => x + SIDES[side][i] * (this.size - 1)), [0, 0, 0]);
      const piece = this.stickers.filter((one) => same(one.at, at));
      expect(
        piece.map(({ color }) => color),
        sentence,
      ).to.have.members(colors.split(/, | and /).map(([letter]) => letter));
      expect(
        same(piece.find((one) => one.color === color).normal, WAYS[facing]),
        sentence,
      ).to.equal(true);
    }
    return told.length;
  }

  get isSolved() {
    return this.stickers.every((a) =>
      this.stickers.every((b) => same(a.normal, b.normal) === (a.color === b.color)),
    );
  }
}

for (const { method, puzzle } of METHODS) {
  it(`the words of ${method} on the ${puzzle} find the pieces, and solve the cube`, async () => {
    const random = seeded(5);
    let pieces = 0;
    for (let i = 0; i < 15; i++) {
      const { colors } = randomCube(puzzle, random);
      const cube = new PlainCube(colors);
      expect(cube.isSolved).to.equal(false);
      for (const { steps } of (await teach(colors, { method, puzzle })).stages) {
        for (const { text, turns } of steps) {
          pieces += cube.checkPieces(text);
          for (const sentence of turns) cube.follow(sentence);
        }
      }
      expect(cube.isSolved).to.equal(true);
    }
    expect(pieces).to.be.above(30);
  });
}
