import { expect } from 'chai';
import { it } from 'node:test';
import { CubeStore } from '../../../src/index.js';
import { netScene } from '../../../src/model/pictures/scene/net.js';

for (const puzzle of ['3x3x3', 'megaminx']) {
  it(`on a centre of the ${puzzle}, the arrow keeps clear of the letter`, () => {
    const store = new CubeStore();
    store.puzzle = puzzle;
    store.runAlg("R U2 F'");
    const { polygons } = netScene(store.journal, { letters: true });
    const pairs = polygons
      .map((text, index) => [polygons[index - 1], text])
      .filter(([arrow, { text }]) => text && arrow.slot === undefined);
    expect(pairs).to.have.length(store.journal.puzzle.shape.faceNames.length);
    for (const [arrow, { points, textSize }] of pairs) {
      const [[x, y]] = points;
      const [, left, right] = arrow.points;
      const gap = Math.hypot((left[0] + right[0]) / 2 - x, (left[1] + right[1]) / 2 - y);
      expect(gap).to.be.above(textSize / 2);
    }
  });
}
