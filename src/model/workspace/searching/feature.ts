import { RINGS } from '../../pictures/scene/look.js';
import { isAtFault } from '../painting/painting.js';
import type { Fault } from '../painting/painting.js';
import { Feature } from '../store/feature.js';
import { standInOf } from '../store/shown-cube.js';
import type { Work } from '../store/workspace.js';

/** A search that is under way for the cube as it is. It is over once it is gone from the workspace. */
export interface Search {
  readonly id: symbol;
  readonly goal: 'solution' | 'name' | 'scramble' | 'sequences';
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
  readonly searchFailure?: string;
  /** Why the cube can't be solved. Its slots are in the puzzle's own frame. */
  readonly diagnosis?: readonly Fault[];
}

export const searchOf = (work: Work): Search | undefined => searchFeature.of(work).search;

/** The one search that a store runs at a time, and why the last had no answer. A change to the cube ends both. */
export const searchFeature: Feature<SearchState> = new Feature<SearchState>({
  name: 'searching',
  initial: {},
  settle({ work }, { before, moved, startedAfresh }) {
    if (moved || startedAfresh) searchFeature.clear(work);
    else if (standInOf(work) && !standInOf(before.work))
      searchFeature.set(work, { search: undefined, searchFailure: undefined });
  },
  overlay({ work }) {
    const { diagnosis } = searchFeature.of(work);
    if (!diagnosis || standInOf(work)) return;
    return { styleOf: (_, own) => (isAtFault(diagnosis, own) ? { ring: RINGS.fault } : {}) };
  },
});
