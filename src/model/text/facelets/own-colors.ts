/** Facelets in the colour letters of a puzzle whose colours are other than the usual ones, or lie otherwise. */
import { learnPlacing } from '../../core/puzzle/learn-placing.js';
import { orbitsOf } from '../../core/puzzle/orbits.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { colorNameOf, schemeOfNames, unlessUsual } from '../../core/puzzle/scheme.js';
import type { Scheme } from '../../core/puzzle/scheme.js';

/** A placing still counts as learnt if one piece in four doesn't exist, up to so many. */
const MAX_SLIPS = 3;

function slipsAllowed(puzzle: Puzzle): number {
  const pieces = orbitsOf(puzzle).flatMap(({ kind, places }) => (kind === 'arrow' ? [] : places));
  return Math.min(MAX_SLIPS, pieces.filter(({ length }) => length > 1).length >> 2);
}

export interface InUsualLetters {
  readonly symbols: readonly string[];
  /** What they stand for, unless that is the usual colours. */
  readonly scheme?: Scheme;
}

/** The same puzzle in the engine's letters. Symbols that aren't one colour's letter for each face stay as they are. */
export function inUsualLetters(puzzle: Puzzle, symbols: readonly string[]): InUsualLetters {
  const usual = [...puzzle.shape.colorLetters];
  const given = symbols.map((symbol) => symbol.toLowerCase());
  const used = [...new Set(given)];
  const fits = given.length === puzzle.stickerCount && used.length === usual.length;
  if (!fits || !used.every((letter) => colorNameOf(puzzle, letter))) return { symbols };
  // A colour that the puzzle doesn't usually have stands in for one that is missing.
  const others = used.filter((letter) => !usual.includes(letter)).sort();
  const letters = usual.map((letter) => (used.includes(letter) ? letter : others.shift()));
  const colors = given.map((letter) => letters.indexOf(letter));
  const faces = learnPlacing(puzzle, colors, slipsAllowed(puzzle)) ?? [...usual.keys()];
  const names = usual.flatMap(
    (_, face) => colorNameOf(puzzle, letters[faces.indexOf(face)] ?? '') ?? [],
  );
  const scheme = unlessUsual(puzzle, schemeOfNames(names));
  return scheme ? { symbols: colors.map((color) => usual[faces[color]]), scheme } : { symbols };
}
