import type { Message } from '../../messages/message.js';
import { RINGS } from '../../pictures/scene/look.js';
import { paintingShown } from '../painting/feature.js';
import { isAtFault } from '../painting/painting.js';
import type { Fault } from '../painting/painting.js';
import { Feature } from '../store/feature.js';
import type { Work } from '../store/workspace.js';
import { readSearchState, writeSearchState } from './stored.js';

/** What a search is asked. For all goals but `sequences`, this is enough to begin it again after a reload. */
export interface SearchRequest {
  readonly goal: 'solution' | 'name' | 'scramble' | 'sequences';
  /** Whether it must prove that no solution is shorter. */
  readonly optimal?: boolean;
  /** Whether the centres' arrows count. */
  readonly arrows?: boolean;
  /** What the answer is to be called. */
  readonly name?: string;
}

/** A search that is under way for the cube as it is. It is over once it is gone from the workspace. */
export interface Search extends SearchRequest {
  /** The same for as long as the search lasts. */
  readonly id: object;
  /** How much of the large tables is ready, from 0 to 1. */
  readonly tables?: number;
  /** No solution has this many turns, or fewer. */
  readonly ruledOut?: number;
  /** How long the next length should take. */
  readonly nextMs?: number;
}

export interface SearchState {
  readonly search?: Search;
  /** Why the last search came to nothing, where that isn't the cube's fault. */
  readonly searchFailure?: Message;
  /** Why the cube can't be solved. Its slots are in the puzzle's own frame. */
  readonly diagnosis?: readonly Fault[];
}

export const searchOf = (work: Work): Search | undefined => searchFeature.of(work).search;

/** The one search that a store runs at a time, and why the last had no answer. A change to the cube ends both. */
export const searchFeature: Feature<SearchState> = new Feature<SearchState>({
  name: 'searching',
  initial: {},
  storage: {
    write: writeSearchState,
    read: (stored, { journal }) => readSearchState(stored, journal.puzzle),
    isPrivate: true,
  },
  settle({ work }, { before, moved, startedAfresh }) {
    const painting = paintingShown(work);
    if (moved) searchFeature.clear(work);
    else if (startedAfresh) {
      // Work that is brought back takes up its search again, but Find's can't be.
      if (searchOf(work)?.goal === 'sequences') searchFeature.clear(work);
    } else if (painting && painting !== paintingShown(before.work))
      searchFeature.set(work, { search: undefined, searchFailure: undefined });
  },
  overlay({ work }) {
    const { diagnosis } = searchFeature.of(work);
    if (!diagnosis || paintingShown(work)) return;
    return { styleOf: (_, own) => (isAtFault(diagnosis, own) ? { ring: RINGS.fault } : {}) };
  },
});
