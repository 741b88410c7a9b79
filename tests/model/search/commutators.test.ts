import { expect } from 'chai';
import { describe, it } from 'node:test';
import { Alg, CubeStore } from '../../../src/index.js';
import { orbitsOf } from '../../../src/model/core/puzzle/orbits.js';
import { puzzleNamed } from '../../../src/model/puzzles/registry.js';
import { answers, failureOf, movesOf } from '../../support/find.js';
import { afterAlg, seeded } from '../../support/model.js';

describe('commutators', () => {
  const random = seeded(8);
  const below = (limit) => Math.floor(random() * limit);

  for (const name of [
    '2x2x2',
    '3x3x3',
    '4x4x4',
    '5x5x5',
    '7x7x7',
    'dodecaminx-2',
    'megaminx',
    'dodecaminx-4',
    'dodecaminx-5',
  ]) {
    it(`cycle any three pieces of one orbit of the ${name}`, async () => {
      const puzzle = puzzleNamed(name);
      const solved = new CubeStore({ puzzle: name }).colors;
      for (const { places, twists } of orbitsOf(puzzle).filter(({ isFixed }) => !isFixed)) {
        for (let left = 3; left;) {
          const three = [0, 1, 2].map(() => places[below(places.length)]);
          const turned = three.map((slots) =>
            [...slots, ...slots].slice(below(twists)).slice(0, slots.length),
          );
          const colors = [...solved];
          turned.forEach((slots, i) =>
            slots.forEach((slot, k) => (colors[slot] = solved[turned[(i + 1) % 3][k]])),
          );
          const facelets = colors.join('');
          if (new Set(three).size < 3 || facelets === solved) continue;
          left--;
          for (const { moves, length, rbk } of await answers(
            { puzzle: name, facelets, commutators: true },
            3,
          )) {
            expect(moves).to.match(/^(\[[^:,]+: )?\[[^:,]+, [^:,]+\]\]?$/);
            expect(Alg.parse(moves, { puzzle: name }).count('stm')).to.equal(BigInt(length));
            const store = new CubeStore({ puzzle: name });
            store.runRbk(`-${rbk}`);
            expect(store.colors).to.equal(facelets);
          }
        }
      }
    });
  }

  it('come shortest first, and end', async () => {
    const found = await answers({ setupAlg: "[M', U2]", commutators: true });
    expect(found[0].moves).to.equal("[U2, M']");
    expect(found.map(({ length }) => length)).to.deep.equal(
      found.map(({ length }) => length).sort(),
    );
    expect(new Set(found.map(({ moves }) => moves)).size).to.equal(found.length);
  });

  it('leave the arrows alone where the goal has them', async () => {
    const setupAlg = "[R U R', E]";
    for (const moves of await movesOf({ setupAlg, goal: 'solved arrows', commutators: true }))
      expect(Object.values(afterAlg(`${setupAlg} ${moves}`).arrows)).to.deep.equal([
        0, 0, 0, 0, 0, 0,
      ]);
  });

  it('keep to the layers given', async () => {
    const found = await movesOf({ setupAlg: "[R U R', D]", using: 'R U D', commutators: true });
    expect(found).to.include("[D, R U R']");
    expect(found.join('')).not.to.match(/[FBLMES]/);
  });

  it('are refused for anything but three pieces, or with too few layers', async () => {
    expect((await failureOf({ setupAlg: 'R', commutators: true })).message).to.include(
      'here 8 must move',
    );
    const setupAlg = "R U' R U R U R U' R' U' R2";
    expect((await failureOf({ setupAlg, using: 'R U', commutators: true })).message).to.match(
      /^R and U make no short commutator/,
    );
  });
});
