import { WorkEstimate } from '../sequence/work.js';
import { MAX_TEXT } from '../text/limits.js';
import type { Entry } from './history.js';
import type { ReadonlyJournal } from './journal.js';

/** The work of a journal's start and its first `count` entries, of which `last` is the last. */
interface Tally {
  readonly work: WorkEstimate;
  count: number;
  last?: Readonly<Entry>;
}

const tallies = /* @__PURE__ */ new WeakMap<ReadonlyJournal, Tally>();

/** Passes on the saved form of a journal, unless it is too long or too much work to be loaded again. */
export function loadable(saved: string, journal: ReadonlyJournal): string {
  if (saved.length <= MAX_TEXT && !workOf(journal).isOverLimit(saved.length)) return saved;
  const limit = saved.length > MAX_TEXT ? '5 MB' : '18 billion sticker moves';
  throw new RangeError(`This work is over the limit of ${limit}, so it could not be opened again.`);
}

/** Autosave asks after every change, so only new entries are added up, unless old ones were dropped. */
function workOf(journal: ReadonlyJournal): WorkEstimate {
  const { puzzle, start, history } = journal;
  const { entries } = history;
  let tally = tallies.get(journal);
  if (!tally || tally.last !== entries[tally.count - 1]) {
    const work = new WorkEstimate(puzzle);
    tally = { work: start ? work.add(start.sequence) : work, count: 0 };
    tallies.set(journal, tally);
  }
  while (tally.count < entries.length) {
    const { moves, sequence } = (tally.last = entries[tally.count++]);
    tally.work.add(moves.sequence, sequence.length);
  }
  return tally.work;
}
