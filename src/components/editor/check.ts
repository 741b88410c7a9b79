import type { ReadonlyJournal } from '../../model/journal/journal.js';
import { parseAlg } from '../../model/notation/parse.js';
import type { Puzzle } from '../../model/puzzle/puzzle.js';
import { parseRbk } from '../../model/rbk/parse.js';
import { explainComment } from '../../model/sequence/describe.js';
import type { Sequence } from '../../model/sequence/sequence.js';
import { analyze } from '../../model/sequence/stats.js';
import type { Work } from '../../model/store/workspace.js';
import { LINE_BREAK, ParseError } from '../../model/text/parse-error.js';

/** What the editor shows about a text without running it. */
export interface Checked {
  readonly errors: readonly ParseError[];
  readonly warnings: readonly ParseError[];
  /** The names that the text can use. */
  readonly names: readonly string[];
  /** The generated comment for a line, counted from 1, or ''. */
  comment(line: number): string;
  /** The same in words. */
  explain(line: number): string;
  /** What the comment is about. */
  sequenceOn(line: number): Sequence | undefined;
}

/** Reads a text in the notation of some work, on top of its names. */
export function check({ journal, notation }: Work, text: string): Checked {
  const { puzzle } = journal;
  const errors: ParseError[] = [];
  const warnings: ParseError[] = [];
  const names = new Set(notation === 'rbk' ? journal.names.keys() : []);
  const sequences = new Map<number, Sequence>();
  const onWarning = (warning: ParseError): void => void warnings.push(warning);

  if (notation === 'rbk') {
    const onError = (error: ParseError): void => void errors.push(error);
    const { statements } = parseRbk(puzzle, text, { names: journal.names, onError, onWarning });
    for (const statement of statements) {
      const named = 'sequence' in statement ? undefined : statement.definition;
      const sequence = 'sequence' in statement ? statement.sequence : named?.sequence;
      if (named) names.add(named.name);
      if (sequence) sequences.set(statement.line, sequence);
    }
    for (const { line } of errors) sequences.delete(line);
  } else {
    try {
      const sequence = parseAlg(puzzle, text, onWarning);
      if (sequence.length) sequences.set(text.trimEnd().split(LINE_BREAK).length, sequence);
    } catch (error) {
      errors.push(withRbkHint(puzzle, journal.names, text, error as ParseError));
    }
  }
  return {
    errors,
    warnings,
    names: [...names],
    comment(line) {
      const sequence = sequences.get(line);
      return sequence ? `# ${analyze(puzzle, sequence).comment}` : '';
    },
    explain(line) {
      const sequence = sequences.get(line);
      return sequence ? explainComment(puzzle, sequence) : '';
    },
    sequenceOn: (line) => sequences.get(line),
  };
}

function withRbkHint(
  puzzle: Puzzle,
  names: ReadonlyJournal['names'],
  text: string,
  error: ParseError,
): ParseError {
  try {
    parseRbk(puzzle, text, { names });
  } catch {
    return error;
  }
  const message = 'This looks like .rbk: switch the notation.';
  return new ParseError(message, error.line, error.column, error.span);
}
