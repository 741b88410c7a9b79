import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { parseScheme } from '../../core/puzzle/scheme-text.js';
import type { Scheme } from '../../core/puzzle/scheme.js';
import { textOf } from './stored-fields.js';

export { writeScheme } from '../../core/puzzle/scheme-text.js';

/** Nothing, unless it is a whole scheme for the puzzle. */
export function readScheme(stored: unknown, puzzle: Puzzle): Scheme | undefined {
  try {
    return parseScheme(puzzle, textOf(stored));
  } catch {
    return undefined;
  }
}
