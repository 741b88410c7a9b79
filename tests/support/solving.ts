import { expect } from 'chai';
import { parseAlg } from '../../src/model/text/notation/parse.js';
import { puzzleNamed } from '../../src/model/puzzles/registry.js';
import { arrangementShowing } from '../../src/model/core/puzzle/colors.js';
import { isSolved } from '../../src/model/core/puzzle/hold.js';
import { swap, swapTargets } from '../../src/model/core/puzzle/pieces.js';
import { run } from '../../src/model/core/sequence/effect.js';
import { facesOf } from '../../src/model/text/facelets/symbols.js';
import { randomColors } from '../../src/model/solvers/random-state.js';
import { diagnose, InvalidCubeError, solve } from '../../src/solver.js';

export const randomOf = (name, random) => randomColors(puzzleNamed(name), random);

/** Solves some colours, and checks the answer on the engine. */
export async function solved(name, colors, options = {}) {
  const puzzle = puzzleNamed(name);
  const solution = await solve(colors, { puzzle: name, ...options });
  const stickers = arrangementShowing(puzzle, facesOf(puzzle, [...colors]));
  run(puzzle, stickers, parseAlg(puzzle, solution.moves));
  expect(isSolved({ puzzle, stickers, hold: 0 }), solution.moves).to.equal(true);
  expect(solution.moves.match(/\S+/g) ?? []).to.have.length(solution.length);
  if (solution.stages)
    expect(solution.stages.map(({ moves }) => moves).join(' ')).to.equal(solution.moves);
  return solution;
}

/** Swaps or twists pieces of a solved puzzle. `solve` must solve what `diagnose` passes, and refuse the rest alike. */
export async function expectAgreement(name, random, count) {
  const puzzle = puzzleNamed(name);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const movable = [...Array(puzzle.stickerCount).keys()].filter(
    (slot) => swapTargets(puzzle, slot).length,
  );
  const verdicts = { solved: 0, refused: 0 };
  while (verdicts.solved < count || verdicts.refused < count) {
    const colors = [...puzzle.shape.colorLetters].flatMap((letter) =>
      Array(puzzle.pattern.count).fill(letter),
    );
    for (let left = pick([1, 2, 3]); left > 0; left--) {
      const first = pick(movable);
      const second = pick(swapTargets(puzzle, first).filter((slot) => slot !== first));
      const before = [...colors];
      for (const [from, to] of swap(puzzle, first, second)) colors[to] = before[from];
    }
    const facelets = colors.join('');
    const problems = diagnose(facelets, { puzzle: name });
    if (problems.length) {
      const error = await solve(facelets, { puzzle: name }).catch((error) => error);
      expect(error).to.be.instanceOf(InvalidCubeError);
      expect(error.problems).to.deep.equal(problems);
      verdicts.refused++;
    } else if (verdicts.solved++ < count) await solved(name, facelets);
  }
}
