import type { CubeStore } from '../store/cube-store.js';
import { endSearch, startSearch } from './commands.js';
import { takeShownCube } from '../store/shown-cube.js';
import type { Search } from './feature.js';
import { searchOf } from './feature.js';

/** Searches for as long as the workspace holds the search. Returns nothing if it is stopped or fails. */
export async function runSearch<Result>(
  store: CubeStore,
  goal: Search['goal'],
  work: (signal: AbortSignal) => Promise<Result>,
  onFailure: (error: unknown) => void,
): Promise<Result | undefined> {
  const id = Symbol(goal);
  const controller = new AbortController();
  const { signal } = controller;
  try {
    if (goal !== 'scramble') store.dispatch(takeShownCube());
    store.dispatch(startSearch({ id, goal }));
    store.subscribe(() => searchOf(store.work)?.id === id || controller.abort(), signal);
    const result = await work(signal);
    signal.throwIfAborted();
    store.dispatch(endSearch());
    return result;
  } catch (error) {
    if (signal.aborted) return;
    store.dispatch(endSearch());
    onFailure(error);
  }
}
