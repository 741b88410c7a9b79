import { Command } from '../store/command.js';
import { searchFeature, searchOf } from './feature.js';
import type { Search, SearchState } from './state.js';

const NOTHING = {
  search: undefined,
  diagnosis: undefined,
  searchFailure: undefined,
  unfetched: undefined,
};

/** Begins a search, in place of any other. One for a solution leaves Setup, so that it can be followed. */
export const startSearch = (search: Search): Command =>
  new Command(({ work }) => {
    searchFeature.set(work, { ...NOTHING, search });
    work.picked = undefined;
    if (search.goal === 'solution') work.mode = 'turning';
  });

export const reportProgress = (progress: Pick<Search, 'tables' | 'ruledOut' | 'nextMs'>): Command =>
  new Command(({ work }) => {
    const search = searchOf(work);
    if (search) searchFeature.set(work, { search: { ...search, ...progress } });
  });

/** Ends the search, with the reason if it has found no answer. */
export const endSearch = (outcome?: Omit<SearchState, 'search'>): Command =>
  new Command(({ work }) => searchFeature.set(work, { ...NOTHING, ...outcome }));
