import { ParseError } from '../text/parse-error.js';
import { problemsOf } from './problems.js';
import type { Arrows, Problem } from './problems.js';
import { readFacelets } from './read-facelets.js';

/** Says why a 3x3x3, as facelets or a printed net, can't be solved. An empty list means that it can. */
export function diagnose(facelets: string, options: { arrows?: Arrows } = {}): Problem[] {
  try {
    const { symbols, note } = readFacelets(facelets);
    return problemsOf(symbols, options.arrows).map((problem, index) =>
      note && !index ? { ...problem, message: `${note} ${problem.message}` } : problem,
    );
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const message = `Line ${error.line}: ${error.message}`;
    return [{ kind: 'wrong-length', message, facelets: [] }];
  }
}
