import { puzzleNamed } from '../puzzles/registry.js';
import { requireOptions } from '../core/errors/options.js';
import { ParseError } from '../core/errors/parse-error.js';
import { CUBE } from '../puzzles/cube/cube.js';
import { diagnosisMessages } from '../messages/en/diagnosis.js';
import { messageOf } from '../messages/errors.js';
import { problem, reworded } from './problem.js';
import type { Problem } from './problem.js';
import { problemsOf } from './problems.js';
import { puzzleShownBy, readSymbols } from './read-facelets.js';
import type { Arrows } from '../text/facelets/symbols.js';
import { inUsualLetters } from '../text/facelets/own-colors.js';
import { inRealColors } from '../core/puzzle/real-colors.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';

export interface DiagnoseOptions {
  /** By default, the one that has as many stickers as the facelets, or else `3x3x3`. */
  puzzle?: string;
  /** Checks that the centres' arrows can be restored too. */
  arrows?: Arrows;
}

/** Fixed centres say for themselves how the colours lie. Otherwise the pieces do. */
function problemsInAnyScheme(puzzle: Puzzle, given: readonly string[], arrows?: Arrows): Problem[] {
  if (puzzle.pattern.center >= 0) return problemsOf(puzzle, given, arrows);
  const { symbols, scheme } = inUsualLetters(puzzle, given);
  return problemsOf(puzzle, symbols, arrows).map((found) =>
    scheme ? reworded(found, (message) => inRealColors(message, puzzle, scheme)) : found,
  );
}

/** Says why a puzzle can't be solved. An empty list means that it can. It may be a printed net. */
export function diagnose(facelets: string, options: DiagnoseOptions = {}): Problem[] {
  requireOptions(options, ['puzzle', 'arrows']);
  const puzzle = puzzleNamed(options.puzzle ?? (puzzleShownBy(facelets) ?? CUBE).name);
  try {
    const { symbols, note } = readSymbols(puzzle, facelets);
    const problems = problemsInAnyScheme(puzzle, symbols, options.arrows);
    if (!note || !problems.length) return problems;
    const [first, ...others] = problems;
    return [
      reworded(first, (problem) => diagnosisMessages.afterNote({ note, problem })),
      ...others,
    ];
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const message = diagnosisMessages.onLine({ line: error.line, problem: messageOf(error) });
    return [problem('wrong-length', message, [])];
  }
}
