import { COMMENT, parseAlg } from '../notation/parse.js';
import { printAlg } from '../notation/print.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { ParseError } from '../../core/errors/parse-error.js';
import { isProse } from './words.js';

/** What documents put round an algorithm. */
const WRAPPED = /^(?:"([^"]*)"|“([^”]*)”|`([^`]*)`|\{([^}]*)\}|\*\*([^*]*)\*\*)$/;

export interface Commented {
  readonly code: string;
  /** The words of the comments, without their marks. */
  readonly comment: string;
}

/** Takes the comments out of standard notation, and any quotes from round it. */
export function withoutComments(text: string): Commented {
  const comments: string[] = [];
  // The search for the end of a comment that has none would be repeated at each "/*".
  const closed = text.lastIndexOf('/*') <= text.lastIndexOf('*/');
  const code = text
    .replace(closed ? COMMENT : /(?:\/\/|#).*/g, (comment) => {
      comments.push(comment.replace(/^(?:#|\/\/|\/\*)|\*\/$/g, '').trim());
      return ' ';
    })
    .trim();
  const inner = WRAPPED.exec(code)?.slice(1).join('').trim();
  return { code: inner ?? code, comment: comments.filter(Boolean).join('; ') };
}

/** The mistake in some standard notation, if it has one. */
export function mistakeIn(puzzle: Puzzle, text: string): ParseError | undefined {
  try {
    parseAlg(puzzle, text);
  } catch (error) {
    if (error instanceof ParseError) return error;
    throw error;
  }
}

/** Whether this is moves that the puzzle has, and not words that happen to spell some. */
export function isAlg(puzzle: Puzzle, text: string): boolean {
  const { code } = withoutComments(text);
  return !isProse(code) && !mistakeIn(puzzle, code);
}

/** Valid notation with no comments, as one line. A conjugate that its line ended gets brackets. */
export function onOneLine(puzzle: Puzzle, code: string): string {
  if (code.includes('\n') && code.includes(':')) return printAlg(puzzle, parseAlg(puzzle, code));
  return code.replace(/\s+/g, ' ');
}
