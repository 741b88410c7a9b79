import type { CubeStore } from '../../model/store/cube-store.js';

/** Sets the editor's text. That is no command, but autosave must hear of it. */
export function setDraft({ journal, view }: CubeStore, text: string): void {
  journal.draft = text;
  journal.worked = true;
  view.set({}, 'input');
}
