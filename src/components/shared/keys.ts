import type { CubeStore } from '../../model/store/cube-store.js';

const TAKES_TEXT = 'textarea,select,input:not([type=checkbox],[type=radio],[type=range])';

/** Whether a key is free to be a shortcut: nobody has taken it, and nobody is typing. */
export function isFree(event: KeyboardEvent): boolean {
  const path = event.composedPath().filter((node) => node instanceof HTMLElement);
  const typing = path[0]?.isContentEditable || path[0]?.matches(TAKES_TEXT);
  const inDialog = path.some((element) => element.localName === 'dialog');
  return !(event.defaultPrevented || event.isComposing || event.altKey || typing || inDialog);
}

/** Ctrl+Z undoes; Ctrl+Shift+Z and Ctrl+Y redo; Escape drops the piece picked in Setup. */
export function handleHistoryKey(event: KeyboardEvent, store: CubeStore): void {
  if (!isFree(event)) return;
  const key = event.key?.toLowerCase();
  if (key === 'escape' && store.view.picked !== undefined) store.view.set({ picked: undefined });
  else if (event.ctrlKey && key === 'y') store.redo();
  else if (!(event.ctrlKey || event.metaKey) || key !== 'z') return;
  else if (event.shiftKey) store.redo();
  else store.undo();
  event.preventDefault();
}
