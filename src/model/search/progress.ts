import { searchMessages } from '../messages/en/search.js';
import type { Message } from '../messages/message.js';
import type { Progress } from './jobs.js';

const UNITS = [
  ['year', 365 * 86_400_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

/** How far a search has got, and how long its next length should take, if that is a second and a half or more. */
export function progressMessage({ ruledOut, nextMs }: Progress): Message {
  const done = ruledOut
    ? searchMessages.searched({ length: ruledOut })
    : searchMessages.searching();
  const fitting = UNITS.find(([, ms]) => nextMs >= 1.5 * ms);
  if (!fitting) return done;
  const [unit, ms] = fitting;
  const count = Math.round(Number((nextMs / ms).toPrecision(2)));
  return searchMessages.withEstimate({ done, length: ruledOut + 1, count, unit });
}
