import { expect } from 'chai';
import { describe, it } from 'node:test';
import { range } from '../../src/model/core/math/numbers.js';
import { heldColors, lettersOf } from '../../src/model/core/puzzle/hold.js';
import { orbitsOf } from '../../src/model/core/puzzle/orbits.js';
import { puzzleOf } from '../../src/model/core/puzzle/puzzle.js';
import { afterTurns, outerTurns } from '../../src/model/core/puzzle/turns.js';
import { originOf, poseOf } from '../../src/model/core/sequence/origin.js';
import { problemsOf } from '../../src/model/diagnosis/problems.js';
import { puzzleNamed } from '../../src/model/puzzles/registry.js';
import { randomColors } from '../../src/model/solvers/random-state.js';
import { diagnose } from '../../src/solver.js';
import { seeded } from '../support/model.js';
import { dino, USUAL_PUZZLES } from '../support/puzzles.js';
import { slotNamed } from '../../src/model/core/puzzle/pieces.js';

const PUZZLES = [...USUAL_PUZZLES.map(puzzleNamed), puzzleOf(dino, 3)];
const [pyraminx, skewb, fto] = ['pyraminx', 'skewb', 'fto'].map(puzzleNamed);

const lettersIn = (puzzle, stickers, hold = 0) =>
  lettersOf(puzzle, heldColors({ puzzle, stickers, hold }));
const pickWith = (random) => (items) => items[Math.floor(random() * items.length)];
const orbitsNamed = (puzzle, kind) => orbitsOf(puzzle).filter((orbit) => orbit.kind === kind);

function scrambled(puzzle, random) {
  const turns = range(60).map(() => pickWith(random)(outerTurns(puzzle)));
  return afterTurns(puzzle, puzzle.solved(), turns);
}

/** Moves the sticker in each slot of a cycle to the next. */
function cycled(stickers, ...cycles) {
  const result = stickers.slice();
  for (const cycle of cycles)
    cycle.forEach((slot, i) => (result[cycle[(i + 1) % cycle.length]] = stickers[slot]));
  return result;
}
const swapped = (stickers, [first, second]) =>
  cycled(stickers, ...first.map((slot, i) => [slot, second[i]]));

/** Every way in which the basic moves can fill some slots, by breadth-first search. */
function enumerate(puzzle, slots) {
  const keyOf = (stickers) => String.fromCharCode(...slots.map((slot) => stickers[slot]));
  const found = new Map([[keyOf(puzzle.solved()), puzzle.solved()]]);
  const turns = outerTurns(puzzle);
  for (const stickers of found.values()) {
    for (const turn of turns) {
      const next = afterTurns(puzzle, stickers, [turn]);
      if (!found.has(keyOf(next))) found.set(keyOf(next), next);
    }
  }
  return { size: found.size, has: (stickers) => found.has(keyOf(stickers)) };
}

/** Takes out the pieces of some orbits, but for those that have a slot in `kept`, and puts them back anyhow. */
function reassembled(puzzle, orbits, random, kept = []) {
  const stickers = puzzle.solved();
  for (const { places, twists } of orbits) {
    const free = places.filter((slots) => !slots.some((slot) => kept.includes(slot)));
    const left = [...free];
    for (const slots of free) {
      const [piece] = left.splice(Math.floor(random() * left.length), 1);
      const shift = (Math.floor(random() * twists) * slots.length) / twists;
      slots.forEach((slot, i) => (stickers[slot] = piece[(i + shift) % slots.length]));
    }
  }
  return stickers;
}

describe('which states can be solved', () => {
  for (const puzzle of PUZZLES) {
    it(`accepts and reads a scrambled ${puzzle.name} in every hold`, () => {
      const random = seeded(1);
      for (const hold of puzzle.solid.allRotations) {
        const letters = lettersIn(puzzle, scrambled(puzzle, random), hold);
        expect(problemsOf(puzzle, [...letters])).to.eql([]);
        expect(lettersOf(puzzle, heldColors(poseOf(originOf(puzzle, letters))))).to.equal(letters);
      }
    });

    it(`accepts random states of a ${puzzle.name}`, () => {
      const random = seeded(2);
      for (let i = 0; i < 20; i++)
        expect(problemsOf(puzzle, [...randomColors(puzzle, random)])).to.eql([]);
    });
  }

  // The other pieces are free, but for a parity: 8,748 x 360 is the Skewb's 3,149,280, and 11,520 x 81 the Pyraminx's 933,120.
  for (const [puzzle, kind, count, kept] of [
    [skewb, 'corner', 8748, [4]],
    [pyraminx, 'edge', 11520],
    [fto, 'corner', 11520],
  ]) {
    it(`agrees with a breadth-first search of the ${kind}s of a ${puzzle.name}`, () => {
      const orbits = orbitsNamed(puzzle, kind);
      const reached = enumerate(
        puzzle,
        orbits.flatMap(({ places }) => places.flat()),
      );
      expect(reached.size).to.equal(count);
      const random = seeded(3);
      const verdicts = range(500).map(() => {
        const stickers = reassembled(puzzle, orbits, random, kept);
        const letters = lettersIn(puzzle, stickers, pickWith(random)(puzzle.solid.allRotations));
        expect(!diagnose(letters).length, letters).to.equal(reached.has(stickers));
        return reached.has(stickers);
      });
      expect(verdicts).to.include(true).and.include(false);
    });
  }

  for (const puzzle of PUZZLES.filter(({ shape }) => !shape.invariantsSuffice)) {
    it(`refuses two swapped pieces of a ${puzzle.name}, and rings them in any hold`, () => {
      const random = seeded(4);
      for (const { places, isDistinct } of orbitsOf(puzzle).filter(
        ({ places }) => places.length > 1,
      )) {
        for (const hold of puzzle.solid.allRotations) {
          const isScrambled = hold % 2 === 1;
          const stickers = isScrambled ? scrambled(puzzle, random) : puzzle.solved();
          const [right, wrong] = [stickers, swapped(stickers, places)].map((one) =>
            lettersIn(puzzle, one, hold),
          );
          const problems = problemsOf(puzzle, [...wrong]);
          expect(problems.map(({ kind }) => kind)).to.eql(isDistinct ? ['swapped-pair'] : []);
          const changed = range(right.length).filter((slot) => right[slot] !== wrong[slot]);
          if (isDistinct && !isScrambled) expect(problems[0].facelets).to.include.members(changed);
        }
      }
    });
  }

  it('names the twist that mends a Skewb', () => {
    const random = seeded(5);
    for (const { places } of orbitsNamed(skewb, 'corner')) {
      for (const [cycle, way] of [
        [places[2], 'anticlockwise'],
        [places[2].toReversed(), 'clockwise'],
      ]) {
        for (const stickers of [skewb.solved(), scrambled(skewb, random)]) {
          const [problem, ...others] = diagnose(lettersIn(skewb, cycled(stickers, cycle)));
          expect(others).to.eql([]);
          expect(problem.params.amount, way).to.equal(way === 'clockwise' ? 1 : -1);
          const named = problem.params.piece.slots.map((name) => slotNamed(skewb, name));
          const mended = cycled(
            cycled(stickers, cycle),
            way === 'clockwise' ? named : named.toReversed(),
          );
          expect(diagnose(lettersIn(skewb, mended))).to.eql([]);
          if (stickers.every((sticker, slot) => sticker === slot))
            expect(problem.facelets).to.have.members(cycle);
        }
      }
    }
  });

  const faulty = (puzzle, ...cycles) =>
    diagnose(lettersIn(puzzle, cycled(puzzle.solved(), ...cycles))).map(({ message }) => message);

  it('says what is wrong in words', () => {
    const placeOf = (puzzle, kind, orbit = 0) => orbitsNamed(puzzle, kind)[orbit].places[0];
    expect(faulty(pyraminx, placeOf(pyraminx, 'edge'))[0]).to.match(
      /^An edge is flipped.* take out the \w+-\w+ edge at/,
    );
    expect(faulty(fto, placeOf(fto, 'edge'))[0]).to.match(/^An edge is flipped/);
    const [a, b, c, d] = placeOf(fto, 'corner');
    expect(faulty(fto, [a, c], [b, d])[0]).to.match(/^A corner is twisted.* half way round/);
    expect(faulty(fto, [a, b, c, d])[0]).to.match(/^No turns can bring the [a-z-]+ corner/);
    const centres = [0, 1].map((orbit) => placeOf(fto, 'centre', orbit)[0]);
    expect(faulty(fto, centres)).to.have.length(2);
    const [top, other] = [0, 1].map((orbit) => placeOf(pyraminx, 'tip', orbit));
    expect(faulty(pyraminx, ...top.map((slot, i) => [slot, other[i]]))[0]).to.match(
      /^No turns can bring the [a-z-]+ tip/,
    );
    expect(faulty(skewb, placeOf(skewb, 'corner').slice(1))[0]).to.include(
      'go round the wrong way',
    );
  });

  it('takes a mirrored colour scheme', () => {
    for (const [puzzle, pairs] of [
      [pyraminx, 'rbbr'],
      [skewb, 'roor'],
      [fto, 'rvvraooa'],
    ]) {
      const images = Object.fromEntries(pairs.match(/../g).map((pair) => [...pair]));
      const letters = randomColors(puzzle, seeded(6)).replace(
        /./g,
        (letter) => images[letter] ?? letter,
      );
      expect(diagnose(letters)).to.eql([]);
    }
  });

  it('tells the puzzle by its stickers, in colour letters or face names', () => {
    for (const puzzle of [pyraminx, skewb, fto]) {
      const { colorLetters, faceNames } = puzzle.shape;
      const letters = randomColors(puzzle, seeded(7));
      const names = [...letters].map((letter) => faceNames[colorLetters.indexOf(letter)]);
      for (const text of [letters, letters.toUpperCase(), names.join(''), names.join(' ')]) {
        expect(diagnose(text), text).to.eql([]);
        expect(lettersOf(puzzle, originOf(puzzle, text).colors)).to.equal(letters);
      }
    }
    expect(diagnose('w'.repeat(36))[0].message).to.include('A 3x3x3 has 54 stickers');
  });
});

describe('random states', () => {
  for (const puzzle of [pyraminx, skewb, fto]) {
    it(`fill each place of a ${puzzle.name} in every way equally often`, () => {
      const random = seeded(8);
      const states = range(2400).map(() => randomColors(puzzle, random));
      for (const { places, shown } of orbitsOf(puzzle)) {
        const looks = new Set(shown.map(String)).size;
        for (const slots of places) {
          const counts = new Map();
          for (const state of states) {
            const look = String(slots.map((slot) => state[slot]));
            counts.set(look, (counts.get(look) ?? 0) + 1);
          }
          const due = states.length / looks;
          const chiSquared = [...counts.values()].reduce(
            (sum, count) => sum + (count - due) ** 2 / due,
            0,
          );
          expect(counts.size).to.equal(looks);
          expect(chiSquared).to.be.below(looks + 25);
        }
      }
    });
  }

  it('repeat as seldom as they would among all 11,520 ways for the edges of a Pyraminx', () => {
    const random = seeded(9);
    const slots = orbitsNamed(pyraminx, 'edge')[0].places.flat();
    const states = range(11520).map(() => randomColors(pyraminx, random));
    const distinct = new Set(states.map((state) => String(slots.map((slot) => state[slot])))).size;
    expect(distinct).to.be.closeTo(11520 * (1 - 1 / Math.E), 140);
  });
});
