import { WorkEstimate } from '../core/sequence/work.js';
import { MAX_TEXT } from '../core/errors/limits.js';
import type { ReadonlyJournal } from './journal.js';
import { errorOf } from '../messages/errors.js';
import { journalMessages } from '../messages/en/journal.js';

/** Passes on the saved form of a journal, unless it is too long or too much work to be loaded again. */
export function loadable(saved: string, journal: ReadonlyJournal, estimate = workOf): string {
  if (saved.length <= MAX_TEXT && !estimate(journal).isOverLimit(saved.length)) return saved;
  const isTooLong = saved.length > MAX_TEXT;
  throw errorOf(
    RangeError,
    isTooLong ? journalMessages.tooLongToOpen() : journalMessages.tooMuchWorkToOpen(),
  );
}

export function workOf({ puzzle, start, history }: ReadonlyJournal): WorkEstimate {
  const work = new WorkEstimate(puzzle);
  if (start) work.add(start.sequence);
  for (const { moves, sequence } of history.entries) work.add(moves.sequence, sequence.length);
  return work;
}
