import { poseMessages } from './en/pose.js';
import { inWords } from './message.js';
import type { Message } from './message.js';

/**
 * An author's words in place of ours. A key is the name of a colour, or the part of a message's code after
 * the dot. A text may name the message's parameters in braces, as in `Giro {position} de {length}`.
 */
export type Words = Readonly<Record<string, string | undefined>>;

/** A message in an author's words, if they have any for it, and otherwise in the catalogue's. */
export function inAuthorsWords(words: Words | undefined, message: Message): string {
  const [, key] = message.code.split('.');
  const values: Record<string, unknown> = { ...message.params };
  const text = words?.[key]?.replace(
    /{(\w+)}/g,
    (place, name: string) => `${values[name] ?? place}`,
  );
  return text ?? inWords(message);
}

export const colorInWords = (words: Words | undefined, color: string): string =>
  words?.[color] ?? inWords(poseMessages.color({ color }));
