import { quote } from '../../messages/quote.js';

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

/** Reads one option, and starts any error's message with its name. */
export function aboutOption<T>(option: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw Object.assign(error as Error, { message: `${option}: ${(error as Error).message}` });
  }
}
