import { ParseError } from '../../model/core/errors/parse-error.js';

/** An error for a person to read, after its source and its place if it has them. */
export function errorInWords(error: unknown, source = ''): string {
  const text = error instanceof Error ? error.message : String(error);
  if (!(error instanceof ParseError)) return source ? `${source}: ${text}` : text;
  const { line, column } = error;
  return source
    ? `${source}, line ${line}, column ${column}: ${text}`
    : `Line ${line}, column ${column}: ${text}`;
}
