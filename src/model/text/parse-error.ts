/** Text that can't be read. Nothing in it has run. */
export class ParseError extends Error {
  override name = 'ParseError';
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 1. */
  readonly column: number;
  /** @internal How many characters are at fault. */
  readonly span: number;

  constructor(message: string, line: number, column: number, span = 1) {
    super(message);
    this.line = line;
    this.column = column;
    this.span = span;
  }
}

export const LINE_BREAK = /\r\n?|\n/;

export function errorAt(text: string, offset: number, message: string, span = 1): ParseError {
  const lines = text.slice(0, offset).split(LINE_BREAK);
  return new ParseError(message, lines.length, lines[lines.length - 1].length + 1, span);
}

/** Spells out control characters, so that a user's text can't act on a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_C}\u2028\u2029]/gu,
    (character) => '\\u' + character.charCodeAt(0).toString(16).padStart(4, '0'),
  );
}

export function clip(text: string, length: number): string {
  return text.length > length ? text.slice(0, length) + '…' : text;
}

/** A user's text as it appears inside a message. */
export function quote(text: unknown): string {
  return typeof text === 'string'
    ? `"${printable(clip(text, 40))}"`
    : printable(clip(String(text), 40));
}

export function requireText(text: unknown): asserts text is string {
  if (typeof text !== 'string') throw new TypeError(`Expected text, not ${quote(text)}.`);
}
