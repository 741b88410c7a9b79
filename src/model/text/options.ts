import { quote } from './quote.js';

/** Throws a `TypeError` unless these are options, all of them known. */
export function requireOptions(options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object') {
    throw new TypeError(
      `The options are an object, as in { puzzle: '4x4x4' }, not ${quote(options)}.`,
    );
  }
  const unknown = Object.keys(options ?? {}).find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw new TypeError(
      `There is no option ${quote(unknown)}, only ${known.map(quote).join(', ')}.`,
    );
}
