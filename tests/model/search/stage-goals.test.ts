import { expect } from 'chai';
import { it } from 'node:test';
import { find } from '../../../src/model/search/find.js';
import { meets } from '../../../src/model/search/goals/goal.js';
import { readGoal } from '../../../src/model/search/goals/read-goal.js';
import { afterAlg } from '../../support/model.js';

for (const [goal, keeps, breaks] of [
  ['eoline', "R U L' U2 R'", 'F U2 F U2 F2'],
  ['fb', "R U M' r2", "L U L'"],
  ['f2b', "M' U M2", "R U R'"],
  ['cmll', "M' U2 M U2", "R U R' U R U2 R'"],
  ['coll', "M2 U M U2 M' U M2", "M' U M U2 M' U M"],
]) {
  it(`the goal ${goal} holds after ${keeps}, and not after ${breaks}`, () => {
    const holds = (alg) => {
      const { puzzle, stickers, hold } = afterAlg(alg).journal;
      const held = puzzle.slotMap(hold).map((slot) => stickers[slot]);
      return meets(puzzle, readGoal(puzzle, goal, 0).goal, held);
    };
    expect([holds(keeps), holds(breaks)]).to.deep.equal([true, false]);
  });
}

for (const [setupAlg, goal, using, moves] of [
  ["r U R' U'", 'f2b', 'R U M r', "U R U' R'"],
  ['M U', 'cmll', 'M U', "U'"],
  ['M', 'fb', undefined, ''],
  ['F', 'fb', undefined, "F'"],
]) {
  it(`the goal ${goal} goes by the first block, or with none by the centres, after ${setupAlg}`, async () => {
    const answers = find({ setupAlg, goal, using });
    const { value } = await answers.next();
    await answers.return();
    expect(value.moves).to.equal(moves);
  });
}
