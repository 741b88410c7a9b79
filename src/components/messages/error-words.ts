import { ParseError } from '../../model/core/errors/parse-error.js';

/** An error for a person to read, with its place if it has one. */
export function errorInWords(error: unknown, source = ''): string {
  const place = error instanceof ParseError ? `line ${error.line}, column ${error.column}` : '';
  const where = source ? source + (place && ', ' + place) : place.replace('l', 'L');
  return (where && where + ': ') + (error instanceof Error ? error.message : String(error));
}
