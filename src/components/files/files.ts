import { loaded } from '../../model/store/commands.js';
import type { CubeStore } from '../../model/store/cube-store.js';
import { decodeFile } from '../../model/text/decode.js';
import { MAX_TEXT } from '../../model/text/limits.js';
import type { Notice } from '../messages/notice.js';

const UNTITLED = 'untitled';

/** Starts a store afresh with a .rbk file, and reports how that went. A bad file changes nothing. */
export async function openFile(store: CubeStore, file: File, notice: Notice): Promise<void> {
  try {
    const bytes = new Uint8Array(await file.slice(0, MAX_TEXT + 1).arrayBuffer());
    const journal = loaded(store.journal.puzzle, decodeFile(bytes), { drawn: true });
    const name = file.name.replace(/(?<=.)\.[^.]*$/, '');
    // A title in the file wins, because a file name can't hold every title.
    journal.title ||= name === UNTITLED ? '' : name;
    store.replace(journal, 'load');
    store.view.set({ notation: 'rbk' });
    notice.offerWayBack(`Loaded ${file.name}.`);
  } catch (error) {
    notice.fail(error, file.name);
  }
}

/** A listener for `dragover` and `drop` that takes dropped files before anything inside does. */
export function fileDrop(take: (files: File[]) => void): EventListenerObject & { capture: true } {
  return {
    capture: true,
    handleEvent(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      const files = [...event.dataTransfer.files];
      if (event.type === 'drop' && files.length) take(files);
    },
  };
}

/** A title as a file name that is safe on every system. */
export function fileName(title: string, extension: string): string {
  const safe = [...title.replace(/[\p{Cc}\p{Bidi_C}<>:"/\\|?*]+/gu, '_')].slice(0, 60).join('');
  const name = safe
    .replace(/^[.\s]+|[.\s]+$/g, '')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1_');
  return `${name || UNTITLED}.${extension}`;
}

export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Copies what `write` returns, reports how that went, and returns whether it did. */
export async function copyText(
  write: () => string | Promise<string>,
  notice: Notice,
): Promise<boolean> {
  try {
    const text = await write();
    if (!navigator.clipboard) throw new Error('This browser only lets a secure page copy.');
    await navigator.clipboard.writeText(text);
    notice.say('Copied.');
    return true;
  } catch (error) {
    notice.fail(error, 'Not copied');
    return false;
  }
}
