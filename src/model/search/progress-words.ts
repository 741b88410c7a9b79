import { counted } from '../messages/en/grammar.js';
import type { Progress } from './jobs.js';

const UNITS = [
  ['year', 365 * 86_400_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

/** "Searched up to 12 moves. Length 13 should take about 5 seconds." */
export function progressInWords({ ruledOut, nextMs }: Progress): string {
  const done = ruledOut ? `Searched up to ${counted(ruledOut, 'move')}.` : 'Searching.';
  const [unit, ms] = UNITS.find(([, ms]) => nextMs >= 1.5 * ms) ?? [];
  if (!ms) return done;
  const count = Math.round(Number((nextMs / ms).toPrecision(2)));
  return `${done} Length ${ruledOut + 1} should take about ${counted(count, unit)}.`;
}
