import { CubeStore } from '../../src/index.js';
import { attachmentsOf } from '../../src/model/workspace/storage/attachments.js';
import { Autosave } from '../../src/model/workspace/storage/autosave.js';
import { MemoryStorage, WorkStorage } from '../../src/model/workspace/storage/work-storage.js';
import { openSnapshot } from '../../src/model/workspace/storage/snapshot.js';

/** A browser's `localStorage`. While it is full, nothing in it can grow. */
export class SharedStorage extends MemoryStorage {
  isFull = false;
  /** What the same browser has in IndexedDB. */
  attachments = new Map();

  setItem(key, value) {
    if (this.isFull && value.length > (this.getItem(key)?.length ?? 0)) {
      throw new DOMException('Full', 'QuotaExceededError');
    }
    super.setItem(key, value);
  }
}

/** A workbench without its page: a store, and autosave as the banner runs it. */
export class Tab {
  constructor(shared = new SharedStorage(), own = new MemoryStorage()) {
    Object.assign(this, { shared, own, store: new CubeStore() });
    const [sharedWork, ownWork] = [shared, own].map((items) => new WorkStorage(() => items, ''));
    attachmentsOf(this.store).storage = {
      ids: async () => [...shared.attachments.keys()],
      get: async (id) => shared.attachments.get(id),
      put: async (id, value) => void shared.attachments.set(id, value),
      remove: async (id) => void shared.attachments.delete(id),
    };
    this.autosave = new Autosave(this.store, sharedWork, ownWork);
    this.autosave.restore();
    this.store.subscribe((change) => this.autosave.follow(change), new AbortController().signal);
  }

  reloaded() {
    this.autosave.save();
    return new Tab(this.shared, this.own);
  }

  /** Closes it, and comes back in a new tab. */
  nextVisit() {
    this.autosave.save();
    return new Tab(this.shared);
  }

  openLink(snapshot) {
    this.store.dispatch(openSnapshot(snapshot, 'opened'));
  }
}
