import { messageOf } from '../../messages/errors.js';
import { inWords } from '../../messages/message.js';
import type { Message } from '../../messages/message.js';
import { fieldsOf, textOf } from './stored-fields.js';

/** A message is stored with its words, because its catalogue may not be loaded when it is read again. */
export const writeMessage = (message?: Message): object | undefined =>
  message && { code: message.code, params: message.params, words: inWords(message) };

/** Gives the stored words as they are, unless the code and its parameters still say the same. */
export function readMessage(stored: unknown): Message | undefined {
  const { code, params, words } = fieldsOf(stored);
  if (!textOf(words)) return;
  const message = { code: textOf(code), ...(!!params && { params: fieldsOf(params) }) };
  try {
    if (inWords(message) === words) return message;
  } catch {
    // The parameters are not those of this code.
  }
  return messageOf(words);
}
