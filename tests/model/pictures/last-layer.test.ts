import { expect } from 'chai';
import { it } from 'node:test';
import { readMask } from '../../../src/model/core/puzzle/masks.js';
import { middle } from '../../../src/model/core/math/vector.js';
import { lastLayerScene } from '../../../src/model/pictures/scene/last-layer.js';
import { PALETTE } from '../../../src/model/pictures/scene/palette.js';
import { slotAt } from '../../../src/model/pictures/scene/gestures.js';
import { afterAlg } from '../../support/model.js';

const sceneOf = ({ journal }, look = {}) => lastLayerScene(journal, look, journal.puzzle.solved());

/** Each arrow as the stickers under its tail and its tip, counted from 1. */
const arrowsIn = (scene) =>
  scene.polygons
    .filter(({ stroke }) => stroke === '#fff')
    .map(
      ({ points }) =>
        `${slotAt(scene, points[points.length === 7 ? 5 : 7]) + 1}${points.length === 7 ? '>' : '='}${slotAt(scene, points[2]) + 1}`,
    );

it('lays each side sticker beside the top sticker of its piece', () => {
  const { polygons } = sceneOf(afterAlg(''));
  const at = (slot) => middle(polygons.find((polygon) => polygon.slot === slot).points);
  // F3 lies below U9 and R1 to its right; B3 lies above U1 and L1 to its left.
  for (const [side, top, direction] of [
    [20, 8, [0, 1]],
    [9, 8, [1, 0]],
    [47, 0, [0, -1]],
    [36, 0, [-1, 0]],
  ])
    expect(
      at(side).map((value, i) => Math.sign(Math.round((value - at(top)[i]) * 10)) || 0),
    ).to.deep.equal(direction);
  expect(polygons.filter(({ slot }) => slot !== undefined)).to.have.length(21);
});

it('draws an arrow from each piece to its place, in any hold', () => {
  expect(arrowsIn(sceneOf(afterAlg("z2 R U R' U' R' F R2 U' R' U' R U R' F'")))).to.deep.equal([
    '3=9',
    '4=6',
  ]);
  // The inverse of Ua, which takes the front edge to the right.
  expect(arrowsIn(sceneOf(afterAlg("M2 U' M U2 M' U' M2")))).to.deep.equal(['4>8', '6>4', '8>6']);
});

it('masks stickers wherever they go, and gives a masked piece no arrow', () => {
  const store = afterAlg("R U2 R' U' R U' R'");
  const { puzzle } = store.journal;
  const scene = sceneOf(store, { marks: { puzzle, mask: readMask(puzzle, 'oll', 0) } });
  const white = scene.polygons.filter(({ fill }) => fill === PALETTE.white).map(({ slot }) => slot);
  expect(white).to.have.members(
    [...store.colors].flatMap((color, slot) => (color === 'w' ? [slot] : [])),
  );
  expect(arrowsIn(scene)).to.deep.equal([]);
});
