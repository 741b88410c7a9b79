import { expect } from 'chai';
import { it } from 'node:test';
import { range } from '../../../src/model/core/math/numbers.js';
import { poseOf } from '../../../src/model/core/sequence/origin.js';
import { firstViewpoint } from '../../../src/model/pictures/scene/camera.js';
import { turnOverlay } from '../../../src/model/pictures/scene/overlays.js';
import { perspectiveScene } from '../../../src/model/pictures/scene/perspective.js';
import { viewpointShowing } from '../../../src/model/pictures/scene/turn-in-sight.js';
import { puzzleNamed } from '../../../src/model/puzzles/registry.js';

function shown(name, turn) {
  const pose = poseOf({ puzzle: puzzleNamed(name) });
  const home = firstViewpoint(pose.puzzle);
  const viewpoint = viewpointShowing(pose, turn, home);
  const scene = perspectiveScene(pose, {}, viewpoint);
  const arrows = turnOverlay(pose, scene, turn).filter(({ fill, opacity }) => fill && !opacity);
  return { arrows: arrows.length, isHome: viewpoint === home };
}

it('shows each turn of a megaminx on its own face, and never moves for a cube', () => {
  for (const axis of range(12))
    expect(shown('megaminx', { axis, from: 0, to: 0, amount: 1 }).arrows).to.equal(1);
  for (const axis of range(6)) {
    const { arrows, isHome } = shown('3x3x3', { axis, from: 0, to: 0, amount: 1 });
    expect([arrows > 0, isHome]).to.eql([true, true]);
  }
});

it('draws one arrow on each face for thin layers that turn together', () => {
  expect(shown('7x7x7', { axis: 4, from: 0, to: 2, amount: 1 }).arrows).to.equal(2);
  expect(shown('3x3x3', { axis: 4, from: 0, to: 1, amount: 1 }).arrows).to.equal(4);
});
