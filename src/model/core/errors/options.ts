import { optionMessages } from '../../messages/en/options.js';
import { errorOf, messageOf } from '../../messages/errors.js';
import { inWords } from '../../messages/message.js';
import { argumentMessages } from '../../messages/en/arguments.js';

export function requireText(text: unknown): asserts text is string {
  if (typeof text !== 'string') throw errorOf(TypeError, argumentMessages.notText({ given: text }));
}

/** Throws a `TypeError` unless these are options, all of them known. */
export function requireOptions(options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object')
    throw errorOf(TypeError, optionMessages.notAnObject({ given: options }));
  const name = Object.keys(options ?? {}).find((key) => !known.includes(key));
  if (name !== undefined) throw errorOf(TypeError, optionMessages.unknown({ name, known }));
}

/** Reads one option, and starts any error's `message` with its name. The error keeps its `code`. */
export function aboutOption<T>(option: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const message = inWords(optionMessages.about({ option, problem: messageOf(error) }));
    throw Object.assign(error as Error, { message });
  }
}
