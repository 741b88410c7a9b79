import { expect } from 'chai';
import { it } from 'node:test';
import { puzzleNamed } from '../../../src/model/puzzles/registry.js';
import { runFromSolved } from '../../../src/model/workspace/lessons/run-from-solved.js';
import { methodFor } from '../../../src/model/teaching/methods.js';
import { exerciseFor, scrambleFor } from '../../../src/model/teaching/exercise.js';
import { pickWeak, scored } from '../../../src/model/teaching/scores.js';
import { solve } from '../../../src/solver.js';
import { teach } from '../../../src/tutor.js';
import { METHODS } from '../../support/lessons.js';
import { afterAlg, seeded } from '../../support/model.js';

for (const { method: name, puzzle } of METHODS) {
  it(`has a scramble for every stage and case of ${name} on the ${puzzle}`, async () => {
    const random = seeded(6);
    const method = methodFor(name, puzzleNamed(puzzle));
    for (const stage of method.stages) {
      for (const wanted of [undefined, ...stage.cases]) {
        const { hold, moves } = await scrambleFor(
          await exerciseFor(method, stage, wanted, random),
          solve,
        );
        const store = afterAlg("R L' y U", puzzle);
        store.dispatch(runFromSolved(hold, moves));
        const { stages } = await teach(store.colors, { method: name, puzzle });
        const first = stages.find(({ steps }) => steps.length);
        expect(first.name).to.equal(stage.name);
        if (wanted) expect(first.steps[0].case).to.equal(wanted.title);
        expect(moves.split(' ').length).to.be.at.most(21);
      }
    }
  });
}

it('brings missed, slow and new cases back more often than known ones', () => {
  const scores = [
    scored(undefined, 2000),
    scored(undefined, 2000),
    undefined,
    scored(undefined, 20_000),
    scored(undefined, undefined),
  ];
  const random = seeded(7);
  const counts = scores.map(() => 0);
  for (let i = 0; i < 19_000; i++) counts[pickWeak(scores, random)]++;
  expect(counts.map((count) => Math.round(count / 1000))).to.deep.equal([1, 1, 3, 5, 9]);
  expect(scored(scored(scores[4], 1000), 1000)).to.deep.equal({
    attempts: 3,
    missed: 0.36,
    ms: 1000,
  });
});
