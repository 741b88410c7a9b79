import type { CubeStore } from '../../model/store/cube-store.js';
import { isLink, readFragment, writeFragment } from '../../model/storage/link.js';
import { readSnapshot, showSnapshot, writeSnapshot } from '../../model/storage/snapshot.js';
import type { Notice } from '../messages/notice.js';

/** The address of this page, with all that the store shows in its fragment. */
export async function linkTo(store: CubeStore): Promise<string> {
  return new URL(await writeFragment(writeSnapshot(store)), location.href).href;
}

/** Opens the link that the page's address holds, if it holds one. A bad one changes nothing. */
export async function openLink(store: CubeStore, notice: Notice): Promise<void> {
  const { hash, pathname, search } = location;
  if (!isLink(hash)) return;
  try {
    const snapshot = readSnapshot(await readFragment(hash));
    // Whatever was here is worth a way back, even if it was only looked at.
    store.journal.worked ||= !!(store.length || store.journal.notes.length);
    showSnapshot(store, snapshot);
    // A reload must bring back what has been done since, not the link.
    history.replaceState(null, '', pathname + search);
    notice.offerWayBack('Opened the link.');
  } catch (error) {
    notice.fail(error, "The link can't be opened");
  }
}
