import { expect } from 'chai';
import { describe, it } from 'node:test';
import { CubeStore } from '../../../src/index.js';
import { slotNamed } from '../../../src/model/core/puzzle/pieces.js';
import { middle } from '../../../src/model/core/math/vector.js';
import { range } from '../../../src/model/core/math/numbers.js';
import { isometricScene } from '../../../src/model/pictures/scene/isometric.js';
import { holdMotion, stepMotion } from '../../../src/model/pictures/scene/motion.js';
import { netScene } from '../../../src/model/pictures/scene/net.js';
import { FIRST_VIEWPOINT, moved } from '../../../src/model/pictures/scene/camera.js';
import { perspectiveScene } from '../../../src/model/pictures/scene/perspective.js';

/** A scrambled pose, the motion of one move from it, and the pose that the store reaches. */
function moving(name, move, scramble = "R U2 F' L D B") {
  const store = new CubeStore({ puzzle: name });
  store.runAlg(scramble);
  const { journal, position } = store;
  const pose = { puzzle: journal.puzzle, stickers: journal.stickers.slice(), hold: journal.hold };
  store.runAlg(move);
  return {
    pose,
    motion: stepMotion(pose, store.journal.history.route(position, position + 1n)[0]),
    after: store.journal,
  };
}

const at = ({ pose, motion }, progress) => ({ ...pose, motion: { ...motion, progress } });

/** Each sticker's colour and corners, in an order that doesn't depend on its slot. */
const picture = ({ polygons }) =>
  polygons
    .filter(({ slot }) => slot !== undefined)
    .map(
      ({ fill, points }) =>
        fill + points.map((point) => point.map((part) => Math.round(part * 1e4 + 0.123))).sort(),
    )
    .sort();

it('takes the front-right edge towards the top during R', () => {
  const turn = moving('3x3x3', 'R', '');
  const slot = slotNamed(turn.pose.puzzle, 'F6');
  for (const draw of [perspectiveScene, isometricScene]) {
    const heights = [0, 0.25, 0.5, 0.75, 1].map(
      (progress) =>
        -middle(
          draw(at(turn, progress)).polygons.find((polygon) => polygon.slot === slot).points,
        )[1],
    );
    expect(heights.slice(1).every((height, i) => height > heights[i])).to.equal(true);
  }
});

describe('the last frame matches the still picture after it', () => {
  for (const [name, moves] of Object.entries({
    '3x3x3': "R L' U2 D2' F B' M E' S2 Rw d x y' z2",
    '4x4x4': "R 2U Fw' 3Lw M y",
    '5x5x5': "2R 3F' 2-3Uw m 4Bw2",
    megaminx: "R U' BL2 DBR2' f u2",
    'dodecaminx-4': "R 2U Fw2' dl",
  })) {
    it(`for every kind of turn and change of hold on a ${name}`, () => {
      const turns = moves.split(' ').map((move) => moving(name, move));
      const { pose } = turns[0];
      const holds = range(pose.puzzle.solid.rotations.length).slice(1);
      const held = { ...pose, hold: 7 };
      for (const hold of holds.filter((hold) => hold !== held.hold)) {
        turns.push({ pose: held, motion: holdMotion(held, hold), after: { ...pose, hold } });
      }
      for (const turn of turns) {
        for (const draw of [perspectiveScene, isometricScene, netScene]) {
          expect(picture(draw(at(turn, 0)))).to.deep.equal(picture(draw(turn.pose)));
          expect(picture(draw(at(turn, 1)))).to.deep.equal(picture(draw(turn.after)));
        }
      }
    });
  }
});

it('draws the slab nearest to the eye last, from either side', () => {
  const turn = moving('3x3x3', 'M', '');
  const lastLayer = (yaw) => {
    const { slot } = perspectiveScene(
      at(turn, 0.5),
      {},
      { ...FIRST_VIEWPOINT, yaw },
    ).polygons.findLast((one) => 'slot' in one);
    return range(3).find((layer) => turn.pose.puzzle.layerSlots(1, layer).includes(slot));
  };
  expect([0.8, 0, -0.8].map(lastLayer)).to.deep.equal([0, 1, 2]);
});

it('orbits no further than the poles, and zooms within limits', () => {
  expect(moved(FIRST_VIEWPOINT, 0, 9, 9)).to.include({ pitch: Math.PI / 2, zoom: 2 });
  expect(moved(FIRST_VIEWPOINT, 0, -9, 0)).to.include({ pitch: -Math.PI / 2, zoom: 0.5 });
});
