import { isCenter, waysToFill } from './pieces.js';
import type { Puzzle } from './puzzle.js';

/** The slots that a sticker can be swapped into: wherever a rotation of the puzzle takes it. */
export function swapTargets(puzzle: Puzzle, slot: number): number[] {
  return isCenter(puzzle, slot) ? [] : waysToFill(puzzle, [slot]).flat();
}
