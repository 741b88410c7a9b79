import { isValid, ambiguitiesOf, rbk, standard } from '../../model/text/dialects/advice.js';
import type { Language, Ambiguity } from '../../model/text/dialects/advice.js';
import type { Doubt } from '../../model/text/dialects/doubts.js';
import { parseAlg } from '../../model/text/notation/parse.js';
import type { Puzzle } from '../../model/core/puzzle/puzzle.js';
import { parseRbk } from '../../model/text/rbk/parse.js';
import { isMethod } from '../../model/text/rbk/stage-lines.js';
import { describeComment } from '../../model/core/sequence/describe.js';
import type { Sequence } from '../../model/core/sequence/sequence.js';
import { analyze } from '../../model/core/sequence/stats.js';
import type { Work } from '../../model/workspace/store/workspace.js';
import { LINE_BREAK, ParseError, placeAt } from '../../model/core/errors/parse-error.js';
import { readMethod } from '../../model/teaching/read-method.js';
import { inWords } from '../../model/messages/message.js';
import type { Place } from '../../model/core/errors/parse-error.js';
import { rbkMessages } from '../../model/messages/en/rbk.js';
import { warningMessages } from '../../model/messages/en/dialects.js';

export type Remark = Pick<ParseError, 'message' | 'line' | 'column' | 'span'>;

const ROTATED = 'This block ends in another hold. What follows it starts in the first again.';

export const OWN_NAME: Doubt = {
  find: () => [],
  why: warningMessages.ownName,
  readings: ['moves', 'ownName'],
};

export const languageOf = ({ journal }: Work, notation: Work['notation']): Language =>
  notation === 'rbk' ? rbk(journal.puzzle, journal.names) : standard(journal.puzzle);

/** What the editor shows about a text without running it. */
export interface Checked {
  readonly errors: readonly ParseError[];
  readonly warnings: readonly Remark[];
  /** A mistake in its stages, if it is a method. To Run they are comments, so that goes ahead. */
  readonly flaws: readonly Remark[];
  /** What has another reading. */
  readonly questions: readonly (Ambiguity & Remark)[];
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
export function check(work: Work, text: string): Checked {
  const { journal, notation } = work;
  const { puzzle } = journal;
  const errors: ParseError[] = [];
  const warnings: Remark[] = [];
  const names = new Set(notation === 'rbk' ? journal.names.keys() : []);
  const sequences = new Map<number, Sequence>();

  if (notation === 'rbk') {
    const onError = (error: ParseError): void => void errors.push(error);
    const onRotated = ({ line, column, span }: Place): void =>
      void warnings.push({ line, column, span, message: ROTATED });
    const { statements } = parseRbk(puzzle, text, { names: journal.names, onRotated, onError });
    for (const statement of statements) {
      const named = 'sequence' in statement ? undefined : statement.definition;
      const sequence = 'sequence' in statement ? statement.sequence : named?.sequence;
      if (named) names.add(named.name);
      if (sequence) sequences.set(statement.line, sequence);
    }
    for (const { line } of errors) sequences.delete(line);
  } else {
    try {
      const sequence = parseAlg(puzzle, text);
      if (sequence.length) sequences.set(text.trimEnd().split(LINE_BREAK).length, sequence);
    } catch (error) {
      errors.push(withRbkHint(work, text, error as ParseError));
    }
  }
  const ambiguities = errors.length
    ? []
    : (ownNameIn(work, text) ?? ambiguitiesOf(languageOf(work, notation), text));
  return {
    errors,
    warnings,
    get flaws() {
      return notation === 'rbk' && !errors.length ? flawsOf(puzzle, text) : [];
    },
    questions: ambiguities.map((one) => ({ ...one, message: inWords(one.why) })),
    names: [...names],
    comment(line) {
      const sequence = sequences.get(line);
      return sequence ? `# ${analyze(puzzle, sequence).comment}` : '';
    },
    explain(line) {
      const sequence = sequences.get(line);
      return sequence ? inWords(describeComment(puzzle, sequence)) : '';
    },
    sequenceOn: (line) => sequences.get(line),
  };
}

function flawsOf(puzzle: Puzzle, text: string): Remark[] {
  try {
    if (isMethod(text)) readMethod(puzzle, text);
    return [];
  } catch (error) {
    return [error as ParseError];
  }
}

/** Capitals with layer numbers, such as `5R`, are valid .rbk too, but the mistake in them is another. */
function withRbkHint(work: Work, text: string, error: ParseError): ParseError {
  if (!/[^\dRB\s]/.test(text) || !isValid(languageOf(work, 'rbk'), text)) return error;
  return new ParseError(rbkMessages.looksLikeRbk(), error.line, error.column, error.span);
}

/** Standard notation that is nothing but a name, such as `Z`. A plain face turn is hardly meant as one. */
function ownNameIn({ notation, journal }: Work, text: string): Ambiguity[] | undefined {
  const name = text.trim();
  if (notation === 'rbk' || !journal.names.has(name) || /^[URFDLB]2?$/.test(name)) return;
  const place = placeAt(text, text.indexOf(name), name.length);
  return [{ ...place, why: OWN_NAME.why({ words: name }), fix: text, doubt: OWN_NAME }];
}
