import type { Puzzle } from '../puzzle/puzzle.js';
import type { Rotation } from '../puzzle/solid.js';
import { chain, mapped } from './sequence.js';
import type { Sequence } from './sequence.js';

/**
 * Lines, one after the other, as one sequence. Each line is in the puzzle's own frame, so one that
 * follows a rotation is turned to match: it still moves the faces that it moved alone.
 */
export function joinLines(puzzle: Puzzle, lines: readonly Sequence[]): Sequence {
  let rotation: Rotation = 0;
  const parts = lines.map((line) => {
    const part = mapped(puzzle, line, rotation);
    rotation = puzzle.solid.compose(rotation, part.rotation);
    return part;
  });
  return chain(puzzle, parts);
}
