import type { Origin } from '../journal/first-state.js';
import type { ReadonlyJournal } from '../journal/journal.js';
import { readHighlight, readLabels, readMask } from '../puzzle/marks.js';
import type { Marks } from '../puzzle/marks.js';
import type { Attempt, Settings } from './settings.js';

/** Marks go by the origin's hold, or if none was given, by that of the journal's first picture. */
export function readMarks(
  { mask, highlight, labels }: Settings,
  { puzzle, firstHold }: ReadonlyJournal,
  { hold = firstHold }: Origin,
  attempt: Attempt,
): Marks {
  return {
    puzzle,
    mask: attempt('mask', () => readMask(puzzle, mask ?? '', hold)),
    highlighted: attempt('highlight', () => readHighlight(puzzle, highlight ?? '', hold)),
    labels: attempt('labels', () => readLabels(puzzle, labels ?? '', hold)),
  };
}
