import { assign } from '../../model/workspace/store/commands.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';

/** Defines a name for moves that were found, and returns what to tell the user. */
export function defineName(store: CubeStore, name: string, moves: string): string {
  store.runRbk(`${name}: ${moves}`);
  // Under another mapping, a click on the name would do something else.
  const remark = store.journal.mapping;
  store.dispatch(assign('mapping', 0));
  const mapping = store.mapping.toUpperCase();
  return `Defined ${name}: ${moves}${remark ? `. The mapping is now ${mapping}, under which it does just that.` : ''}`;
}
