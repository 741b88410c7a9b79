import { catalogue } from '../message.js';
import { quote } from '../quote.js';

/** Why a store refuses a position or a setting. */
export const storeMessages = catalogue('store', {
  notAPosition: ({ given }: { given: unknown }) =>
    `A position is a whole number, not ${quote(given)}.`,
});
