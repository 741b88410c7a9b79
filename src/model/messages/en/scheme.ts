import { catalogue } from '../message.js';
import { quote } from '../quote.js';

/** Mistakes in a scheme of colours. */
export const schemeMessages = catalogue('scheme', {
  wrongCount: ({
    given,
    faces,
    hasJapanese,
  }: {
    given: unknown;
    faces: readonly string[];
    hasJapanese: boolean;
  }) =>
    `Use ${hasJapanese ? 'japanese, or ' : ''}a colour for each of ${faces.join(' ')}, not ${quote(given)}.`,
  noColor: ({ given, names }: { given: unknown; names: readonly string[] }) =>
    `${quote(given)} is no colour. Use #rrggbb, or one of ${names.join(' ')}.`,
  twice: ({ name }: { name: string }) => `Two faces are ${name}. Give each a colour of its own.`,
});
