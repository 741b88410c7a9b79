import { puzzleNamed } from '../puzzle/catalog.js';
import { symbolsOf } from '../puzzle/colors.js';
import { ParseError } from '../text/parse-error.js';
import { CUBE } from './cubie.js';
import type { Problem } from './problem.js';
import { problemsOf } from './problems.js';
import { readFacelets } from './read-facelets.js';
import type { Arrows } from './symbols.js';

export interface DiagnoseOptions {
  /** `3x3x3` by default. */
  puzzle?: string;
  /** Checks that the centres' arrows can be restored too. */
  arrows?: Arrows;
}

/** Says why a puzzle can't be solved. An empty list means that it can. A 3x3x3 may be a printed net. */
export function diagnose(facelets: string, options: DiagnoseOptions = {}): Problem[] {
  const puzzle = puzzleNamed(options.puzzle ?? CUBE.name);
  if (puzzle !== CUBE) {
    const symbols = symbolsOf(facelets).map((symbol) =>
      puzzle.size % 2 ? symbol : symbol.toLowerCase(),
    );
    return problemsOf(puzzle, symbols, options.arrows);
  }
  try {
    const { symbols, note } = readFacelets(facelets);
    return problemsOf(CUBE, symbols, options.arrows).map((problem, index) =>
      note && !index ? { ...problem, message: `${note} ${problem.message}` } : problem,
    );
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const message = `Line ${error.line}: ${error.message}`;
    return [{ kind: 'wrong-length', message, facelets: [] }];
  }
}
