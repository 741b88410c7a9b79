import type { Origin } from '../../journal/first-state.js';
import type { ReadonlyJournal } from '../../journal/journal.js';
import type { Hold } from '../../core/puzzle/hold.js';
import { readHighlight, readLabels, readMask } from '../../core/puzzle/marks.js';
import type { Marks } from '../../core/puzzle/marks.js';
import { isRoux } from '../../core/puzzle/masks.js';
import type { Attempt, Settings } from './settings.js';

/** The hold of the first picture. Roux's blocks are named as an algorithm that solves them leaves them. */
function holdShown(settings: Settings, { puzzle, firstHold, history }: ReadonlyJournal): Hold {
  if (!settings.endsSolved || !isRoux(settings.mask)) return firstHold;
  const { solid } = puzzle;
  return solid.compose(firstHold, solid.invert(history.entries[0]?.sequence.rotation ?? 0));
}

/** Marks go by the origin's hold, or if none was given, by the one that is shown. */
export function readMarks(
  settings: Settings,
  journal: ReadonlyJournal,
  { hold = holdShown(settings, journal) }: Origin,
  attempt: Attempt,
): Marks {
  const { mask, highlight, labels } = settings;
  const { puzzle } = journal;
  return {
    puzzle,
    mask: attempt('mask', () => readMask(puzzle, mask ?? '', hold)),
    highlighted: attempt('highlight', () => readHighlight(puzzle, highlight ?? '', hold)),
    labels: attempt('labels', () => readLabels(puzzle, labels ?? '', hold)),
  };
}
