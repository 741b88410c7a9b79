import { catalogue } from '../message.js';

/** The limits of `core/errors/limits.ts`. */
export const limitMessages = catalogue('limits', {
  textTooLong: 'The text is over the limit of 5 MB.',
  nestedTooDeep: 'This nests deeper than the limit of 1,000 levels.',
  sequenceTooLong: 'This is longer than the limit of 10^30 turns.',
  tooMuchWork:
    'This is too much to run at once: the limit is the work of 18 billion sticker moves.',
  tooLongToWrite: 'This is too long to write out: the limit is 1,000,000 turns.',
});
