import { catalogue } from '../message.js';
import type { Message } from '../message.js';

/** How a scope or a player shows a warning about one of its attributes. */
export const adviceMessages = catalogue('advice', {
  doubt: (doubt: { attribute: string; line: number; column: number; why: string }) =>
    `${doubt.attribute}, line ${doubt.line}, column ${doubt.column}: ${doubt.why}`,
  didYouMean: ({ fix }: { fix: Message }, say) => `Did you mean ${say(fix)}?`,
  notation: ({ text }: { text: string }) => text,
});
