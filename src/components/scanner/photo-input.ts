import { enterFacelets } from '../../model/workspace/painting/facelet-field.js';
import { addPhotos, keepReadingPhotos } from '../../model/workspace/scanning/read-photos.js';
import type { StoreElement } from '../base/store-element.js';
import { fileDrop } from '../files/file-drop.js';

/** An image element tells the size from the file's header, before anything is decoded. */
export async function sizeOf(file: Blob): Promise<{ width: number; height: number }> {
  const image = new Image();
  await new Promise((resolve) => {
    image.onload = image.onerror = resolve;
    image.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(image.src);
  return { width: image.naturalWidth, height: image.naturalHeight };
}

/** Whether a paste is for an element: it is in sight, and nothing else on the page has the focus. */
function isFor(host: HTMLElement, event: Event): boolean {
  const path = event.composedPath();
  const isNobodys =
    path[0] === host.ownerDocument.body ||
    path.some((node) => node instanceof Element && node.matches('summary, [role=tab]'));
  const { top, bottom } = host.getBoundingClientRect();
  const isInSight = host.checkVisibility() && bottom > 0 && top < innerHeight;
  return isInSight && !event.defaultPrevented && (isNobodys || path.includes(host));
}

/**
 * Has an element take dropped and pasted photos, and pasted facelets, until the signal is aborted. It also
 * takes up a reading that a reload has cut short.
 *
 * @param take Gets the photos. By default they go to the scanner.
 */
export function takePhotoInput(
  host: StoreElement,
  signal: AbortSignal,
  take = (files: File[]): void => void addPhotos(host.store, files),
): void {
  const { store } = host;
  const onPaste = (event: ClipboardEvent): void => {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData('text');
    if (!isFor(host, event)) return;
    if (files.length) take(files);
    else if (!text || event.composedPath()[0] instanceof HTMLInputElement) return;
    else store.dispatch(enterFacelets(text));
    event.preventDefault();
  };
  const drop = fileDrop(take);
  for (const type of ['dragover', 'drop'])
    host.addEventListener(type, drop, { capture: true, signal });
  host.ownerDocument.addEventListener('paste', onPaste, { signal });
  keepReadingPhotos(store, signal, sizeOf);
}
