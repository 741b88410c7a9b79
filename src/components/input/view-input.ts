import { elementsOf } from '../base/store-element.js';
import type { StoreElement } from '../base/store-element.js';
import type { CanvasView } from '../drawing/canvas-view.js';
import { handleShortcut } from './shortcuts.js';

/** An element that loads a dropped file and reports on it. */
type FileTaker = StoreElement & { readonly fileDrop: EventListenerObject };

/** The banner comes first, because it is the likelier to be in sight. */
function fileTakerFor({ store }: CanvasView): FileTaker | undefined {
  const takers = elementsOf(store).filter((element): element is FileTaker => 'fileDrop' in element);
  return takers.find(({ localName }) => localName === 'rubik-banner') ?? takers[0];
}

/** Has a view take the shortcut keys, and hand dropped files to a banner or an editor if the page has one. */
export function takeKeysAndFiles(view: CanvasView): void {
  view.addEventListener('keydown', (event) => {
    if (!view.workspace.locked) handleShortcut(event, view.store);
  });
  for (const type of ['dragover', 'drop']) {
    view.addEventListener(type, (event) => {
      if (!view.store.workspace.locked) fileTakerFor(view)?.fileDrop.handleEvent(event);
    });
  }
}
