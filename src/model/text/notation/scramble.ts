import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { randomTurns, scrambleLength } from '../../core/puzzle/scramble.js';
import { printTurn } from './print.js';

/** A scramble of random turns, in standard notation. */
export function turnScramble(puzzle: Puzzle, random = Math.random): string {
  return randomTurns(puzzle, scrambleLength(puzzle, 'hand'), random)
    .map((turn) => printTurn(puzzle, turn))
    .join(' ');
}
