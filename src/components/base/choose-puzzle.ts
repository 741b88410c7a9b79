import type { CubeStore } from '../../model/store/cube-store.js';
import { bringBack } from '../../model/store/fresh-start.js';

/** Going back to the puzzle that was just left brings its work back. */
export function choosePuzzle(store: CubeStore, puzzle: string): void {
  if (store.workspace.replaced?.journal.puzzle.name === puzzle) store.dispatch(bringBack());
  else store.puzzle = puzzle;
}
