import { RINGS } from '../../pictures/scene/look.js';
import { paintingShown } from '../painting/feature.js';
import { isAtFault } from '../painting/painting.js';
import { Feature } from '../store/feature.js';
import type { Work } from '../store/workspace.js';
import { readSearchState, writeSearchState } from './stored.js';
import type { Search, SearchState } from './state.js';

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
  needsStillCube: ({ search }) => !!search,
  overlay({ work }) {
    const { diagnosis } = searchFeature.of(work);
    if (!diagnosis || paintingShown(work)) return;
    return { styleOf: (_, own) => (isAtFault(diagnosis, own) ? { ring: RINGS.fault } : {}) };
  },
});
