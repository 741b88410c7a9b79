import { Origins } from '../../journal/origins.js';
import type { CubeStore } from '../store/cube-store.js';

const known = new WeakMap<object, Origins>();

/**
 * Where in the editor's text each step of a store's journal comes from. The first call for a journal must
 * come before anything is added to it that isn't from the editor.
 */
export function originsOf({ work: { journal, editorText } }: CubeStore): Origins {
  const origins = known.get(journal.id) ?? new Origins(journal, editorText);
  known.set(journal.id, origins);
  return origins;
}
