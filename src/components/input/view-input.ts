import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { handOver, isOffered, keepOffering } from '../../model/workspace/store/offers.js';
import type { CanvasView } from '../drawing/canvas-view.js';
import { handleShortcut } from './shortcuts.js';

const OPEN_FILE = 'open-file';

/**
 * Offers to open the files that are dropped on a store's views, until the signal is aborted.
 *
 * @param isPreferred Whether its report is likelier to be in sight than another element's.
 */
export function offerToOpenFiles(
  store: CubeStore,
  signal: AbortSignal,
  open: (file: File) => void,
  isPreferred = false,
): void {
  keepOffering(store, { name: OPEN_FILE, isPreferred }, signal, (file) => open(file as File));
}

/** Has a view take the shortcut keys, and dropped files if anything on the page offers to open them. */
export function takeKeysAndFiles(view: CanvasView): void {
  view.addEventListener('keydown', (event) => {
    if (!view.workspace.locked) handleShortcut(event, view.store);
  });
  const onDrag = (event: DragEvent): void => {
    const { store } = view;
    const { dataTransfer, type } = event;
    const isTaken = !store.workspace.locked && isOffered(store.workspace, OPEN_FILE);
    if (!isTaken || !dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = dataTransfer.files;
    if (type === 'drop' && file) store.dispatch(handOver(OPEN_FILE, file));
  };
  view.addEventListener('dragover', onDrag);
  view.addEventListener('drop', onDrag);
}
