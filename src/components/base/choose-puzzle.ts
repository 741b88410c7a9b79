import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { bringBack } from '../../model/workspace/store/fresh-start.js';

/** Going back to the puzzle that was just left brings its work back. */
export function choosePuzzle(store: CubeStore, puzzle: string): void {
  if (store.workspace.replaced?.journal.puzzle.name === puzzle) store.dispatch(bringBack());
  else store.puzzle = puzzle;
}
