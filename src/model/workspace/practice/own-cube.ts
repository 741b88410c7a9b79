import type { ReadonlyJournal } from '../../journal/journal.js';
import { ownColors } from '../../teaching/lesson.js';
import type { OwnCube } from './state.js';

/** The way back to the cube that was shown before practice. It is read from the history, so it holds wherever the cube was turned. */

/** How far a history is searched for a cube that the learner has entered. */
const MAX_STEPS = 10_000n;

export function journalAt(journal: ReadonlyJournal, position: bigint): ReadonlyJournal {
  const copy = journal.copy();
  copy.history.seek(position);
  return copy;
}

/** Whether the history leads from the learner's own cube, through practice, to the present one. */
export const leadsOn = (journal: ReadonlyJournal, { position, next }: OwnCube): boolean =>
  position < journal.history.position && ownColors(journalAt(journal, position + 1n)) === next;

/** Whether a cube has been painted, scanned or set up since the last one for practice. */
function isEnteredSince({ history }: ReadonlyJournal, { until }: OwnCube): boolean {
  if (history.position - until > MAX_STEPS) return true;
  return [...history.steps(until, history.position)].some(({ turn }) => !turn);
}

/**
 * The learner's own cube, once a cube for practice has been set up.
 *
 * @param before The journal until then.
 */
export function ownCubeAfter(
  before: ReadonlyJournal,
  after: ReadonlyJournal,
  known?: OwnCube,
): OwnCube {
  const until = after.history.position;
  if (known && leadsOn(before, known) && !isEnteredSince(before, known)) return { ...known, until };
  const { position } = before.history;
  return { position, hold: before.hold, next: ownColors(journalAt(after, position + 1n)), until };
}
