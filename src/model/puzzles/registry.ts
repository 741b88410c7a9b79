import { quote } from '../messages/quote.js';
import { cube } from './cube.js';
import { dodecaminx } from './dodecaminx.js';
import { puzzleOf } from '../core/puzzle/puzzle.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';

/** Reads `3x3x3`, `3x3`, `megaminx` or `dodecaminx-5`. */
export function puzzleNamed(name: string): Puzzle {
  const match = /^(?:(\d+)(?:[x×]\1){1,2}|megaminx|dodecaminx-(\d+))$/i.exec(String(name).trim());
  if (!match) {
    throw new RangeError(`Unknown puzzle ${quote(name)}. Try 3x3x3, megaminx or dodecaminx-5.`);
  }
  return match[1] ? puzzleOf(cube, +match[1]) : puzzleOf(dodecaminx, +(match[2] ?? 3));
}

/** Why the elements can't show this puzzle, or '' if they can. */
export function whyNotDrawn({ shape, size }: Puzzle): string {
  return size < 2 || size > shape.maxDrawn
    ? `The limit for drawing is a ${shape.kind} of size 2 to ${shape.maxDrawn}, not ${size}.`
    : '';
}
