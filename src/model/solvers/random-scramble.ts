import { printTurn } from '../text/notation/print.js';
import { puzzleNamed } from '../puzzles/registry.js';
import { arrangementShowing, readColors } from '../core/puzzle/colors.js';
import { CUBE } from '../puzzles/cube.js';
import type { ScrambleOptions } from './solution.js';
import { requireOptions } from '../core/errors/options.js';
import { requireSolvable } from './registry.js';
import { randomColors } from './random-state.js';
import { solve } from './solve.js';
import { ownTurns, undoing } from './undoing.js';

/** An algorithm that takes a solved puzzle to a state, each of them as likely as any other. */
export async function randomScramble(options: ScrambleOptions = {}): Promise<string> {
  requireOptions(options, ['puzzle', 'random', 'signal', 'onProgress']);
  const { random, ...others } = options;
  const puzzle = puzzleNamed(options.puzzle ?? CUBE.name);
  requireSolvable(puzzle, {});
  const colors = randomColors(puzzle, random);
  const { moves } = await solve(colors, others);
  const stickers = arrangementShowing(puzzle, readColors(puzzle, colors, 0));
  return undoing(puzzle, stickers, ownTurns(puzzle, moves))
    .map((turn) => printTurn(puzzle, turn))
    .join(' ');
}
