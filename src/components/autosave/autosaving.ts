import { Autosave } from '../../model/workspace/storage/autosave.js';
import { MemoryStorage, WorkStorage } from '../../model/workspace/storage/work-storage.js';
import type { KeyValues, StoredWork } from '../../model/workspace/storage/work-storage.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import type { Work } from '../../model/workspace/store/workspace.js';
import { download, fileName } from '../files/download.js';
import { failed, said } from '../messages/notices.js';
import type { Notice } from '../messages/notices.js';

/** From a change to its being stored, in milliseconds. Leaving the page stores it at once. */
const DELAY = 300;

const CAUSES: Record<string, string | undefined> = {
  QuotaExceededError: "The browser's storage is full.",
  SecurityError: 'The browser blocks storage.',
};

/** A store's autosave outlives its banner, so moving the banner doesn't restore the work again. */
const autosaves = new WeakMap<CubeStore, { name?: string; autosave: Autosave }>();

/** Load opens such a file whole, with its typed text and its painting. */
export const downloadWork = ({ title, snapshot }: StoredWork): void =>
  download(fileName(title, 'rbk'), new Blob([snapshot]));

/** Runs a store's `Autosave` in a page: on a timer, as other tabs write, and as the page is left. */
export class Autosaving {
  readonly autosave: Autosave;
  readonly #store: CubeStore;
  readonly #warn: (notice: Notice) => void;
  /** The store's revision when all that isn't stored was last downloaded. */
  #downloadedAt?: number;
  #timer?: ReturnType<typeof setTimeout>;
  /** What has been reported, so that it is said once for each piece of work. */
  #reported: { splits: number; failure?: string; work?: Work };

  /** @param name Without one, nothing is stored, and earlier work lasts as long as the page. */
  constructor(
    store: CubeStore,
    name: string | undefined,
    warn: (notice: Notice) => void,
    signal: AbortSignal,
  ) {
    this.#store = store;
    this.#warn = warn;
    const known = autosaves.get(store);
    this.autosave =
      known && known.name === name ? known.autosave : this.#start(name, known?.name === undefined);
    this.#reported = { splits: this.autosave.splits };
    autosaves.set(store, { name, autosave: this.autosave });
    store.subscribe((change) => this.autosave.follow(change), signal);
    if (name === undefined) return;

    const soon = (): void => void (this.#timer ??= setTimeout(() => this.save(), DELAY));
    const flush = (): void => void (this.#timer && this.save());
    const askBeforeLeaving = (event: Event): void => {
      flush();
      if (this.autosave.failure && this.#downloadedAt !== store.revision) event.preventDefault();
    };
    store.subscribe(soon, signal);
    addEventListener('storage', soon, { signal });
    addEventListener('beforeunload', askBeforeLeaving, { signal });
    addEventListener('pagehide', flush, { signal });
    document.addEventListener('visibilitychange', flush, { signal });
    signal.addEventListener('abort', flush);
    soon();
  }

  /** Whether some work isn't stored. */
  get isFailing(): boolean {
    return !!this.#reported.failure;
  }

  /** Downloads each piece of work that isn't stored. */
  downloadWaiting(): void {
    this.save();
    this.autosave.waiting.forEach(downloadWork);
    this.#downloadedAt = this.#store.revision;
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.autosave.save();
    const { splits, failure: error } = this.autosave;
    const failure = error && (CAUSES[error.name] ?? error.message);
    const { work } = this.#store;
    const before = this.#reported;
    this.#reported = { splits, failure, work };
    if (failure) {
      if (failure === before.failure && work.id === before.work?.id) return;
      const ask =
        error.name === 'QuotaExceededError' ? 'Delete earlier work to make room, or save' : 'Save';
      this.#warn(
        failed(
          `${failure} Your latest changes will go with this tab. ${ask} them as a file.`,
          'Not kept',
        ),
      );
    } else if (splits > before.splits) {
      this.#warn(
        said(
          'Another tab has changed this work. Each tab now keeps its own, and the other is under More.',
        ),
      );
    } else if (before.failure) this.#warn(said('Your work is being kept again.'));
  }

  #start(name: string | undefined, restores: boolean): Autosave {
    const storage = (open: () => KeyValues): WorkStorage => {
      const memory = new MemoryStorage();
      return new WorkStorage(name === undefined ? () => memory : open, name ?? '');
    };
    const shared = storage(() => localStorage);
    const autosave = new Autosave(
      this.#store,
      shared,
      storage(() => sessionStorage),
    );
    try {
      shared.get('');
      if (restores && name !== undefined) autosave.restore();
    } catch (error) {
      const cause = CAUSES[(error as Error).name];
      if (cause)
        this.#warn(
          failed(`${cause} A reload will lose your changes, so use Save or Share.`, 'Not kept'),
        );
      else this.#warn(failed(error, "Your last work can't be opened, and is kept under More"));
    }
    return autosave;
  }
}
