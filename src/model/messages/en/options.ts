import { catalogue } from '../message.js';
import type { Message } from '../message.js';
import { quote } from '../quote.js';

/** What any public function says about its options. */
export const optionMessages = catalogue('options', {
  notAnObject: ({ given }: { given: unknown }) =>
    `The options are an object, as in { puzzle: '4x4x4' }, not ${quote(given)}.`,
  unknown: ({ name, known }: { name: string; known: readonly string[] }) =>
    known.length
      ? `There is no option ${quote(name)}, only ${known.map(quote).join(', ')}.`
      : `There is no option ${quote(name)}, nor any other.`,
  about: ({ option, problem }: { option: string; problem: Message }, say) =>
    `${option}: ${say(problem)}`,
});
