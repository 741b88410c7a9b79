import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { COLORS, letterOfColor, unlessUsual } from '../../core/puzzle/scheme.js';
import type { Scheme } from '../../core/puzzle/scheme.js';
import { textOf } from './stored-fields.js';

/** A name for each face, with its shade unless that is the standard one: `white pink#ffbed7 green …`. */
export const writeScheme = (scheme?: Scheme): string | undefined =>
  scheme?.map(({ color, name }) => (color === COLORS[name] ? name : name + color)).join(' ');

/** Nothing, unless it is a whole scheme for the puzzle. */
export function readScheme(stored: unknown, puzzle: Puzzle): Scheme | undefined {
  const { faces } = puzzle.solid;
  const words = textOf(stored).split(' ', faces + 1);
  const scheme = words.flatMap((word) => {
    const [, name = '', color = COLORS[name]] = /^([a-z]+)(#[\da-f]{6})?$/.exec(word) ?? [];
    return Object.hasOwn(COLORS, name) ? { color, name } : [];
  });
  const letters = new Set(scheme.map(({ name }) => letterOfColor(name)));
  return words.length === faces && letters.size === faces ? unlessUsual(puzzle, scheme) : undefined;
}
