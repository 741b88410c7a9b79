import { lostMessages as says } from '../../messages/en/lost.js';
import type { Message } from '../../messages/message.js';
import type { Guess, Lost } from './state.js';

/**
 * What has happened to a cube.
 *
 * @param number How many turns the screen counts as made, where it numbers them from the first to the last.
 */
export function storyOf(
  { done }: Lost,
  { slips, end, isExplained }: Guess,
  number?: number,
): Message {
  if (end === done && !slips.length) return says.noSlip();
  if (!slips.length)
    return (end > done ? says.ahead : says.behind)({ count: Math.abs(end - done) });
  const told = slips.map(({ kind, at }) =>
    says.slip({
      kind,
      ago: end - at,
      number: number === undefined ? undefined : number - done + at + 1,
    }),
  );
  return says.noHarm({ slips: isExplained ? told : [says.unexplained()] });
}
