import { isLink, readFragment, writeFragment } from '../../model/workspace/storage/link.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { failed, startedAfresh } from '../messages/notices.js';
import type { Notice } from '../messages/notices.js';
import { openSnapshot } from '../../model/workspace/storage/snapshot.js';

/** The address of this page, with all that the store shows in its fragment. */
export async function linkTo(store: CubeStore): Promise<string> {
  return new URL(await writeFragment(store.work), location.href).href;
}

/** Opens the link that the page's address holds, if it holds one. A bad one changes nothing. */
export async function openLink(store: CubeStore): Promise<Notice | undefined> {
  const { hash, pathname, search } = location;
  if (!isLink(hash)) return;
  try {
    const snapshot = await readFragment(hash);
    store.dispatch(openSnapshot(snapshot, 'opened'));
    // A reload must bring back what has been done since, not the link.
    history.replaceState(null, '', pathname + search);
    return startedAfresh(store.workspace, 'Opened the link.');
  } catch (error) {
    return failed(error, "The link can't be opened");
  }
}
