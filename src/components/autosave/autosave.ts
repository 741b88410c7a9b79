import type { CubeStore } from '../../model/store/cube-store.js';
import type { Journal } from '../../model/journal/journal.js';
import { readSnapshot, showSnapshot, writeSnapshot } from '../../model/storage/snapshot.js';
import type { SharedView } from '../../model/store/view-state.js';
import type { Notice } from '../messages/notice.js';
import { Shelf } from '../../model/storage/work-storage.js';
import type { Kept } from '../../model/storage/work-storage.js';

/** From a change to its being stored, in milliseconds. Leaving the page stores it at once. */
const DELAY = 300;

const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** The stores that have been restored. Moving the banner doesn't restore them again. */
const restored = new WeakSet<CubeStore>();
/** What this tab last read or wrote for each journal. */
const known = new WeakMap<Journal, Kept>();

/**
 * Keeps a store's work on a shelf. Each fresh start is a new piece of work, and so is a tab's own once
 * another tab has changed the piece that they shared.
 */
export class Autosave {
  readonly #store: CubeStore;
  readonly #shelf: Shelf;
  readonly #notice: Notice;
  /** What is on screen, as of the last event. A fresh start must not take it away unsaved. */
  #shown: { journal: Journal; view: SharedView };
  #timer?: ReturnType<typeof setTimeout>;
  #failing = false;

  /** Restores the last work, and goes on saving until the signal is aborted. */
  constructor(store: CubeStore, name: string, notice: Notice, signal: AbortSignal) {
    this.#store = store;
    this.#shelf = new Shelf(name);
    this.#notice = notice;
    if (!restored.has(store)) this.#guarded(() => this.#restore());
    restored.add(store);
    this.#shown = { journal: store.journal, view: { ...store.view } };

    const flush = (): void => void (this.#timer && this.#save());
    store.addEventListener('change', () => this.#onChange(), { signal });
    for (const type of ['change', 'input'])
      store.view.addEventListener(type, () => this.#onChange(), { signal });
    addEventListener('storage', (event) => this.#onStorage(event), { signal });
    addEventListener('pagehide', flush, { signal });
    document.addEventListener('visibilitychange', flush, { signal });
    signal.onabort = flush;
  }

  /** The other pieces of work, the newest first. */
  others(): Kept[] {
    try {
      return this.#shelf.list().filter(({ id }) => id !== known.get(this.#store.journal)?.id);
    } catch {
      return [];
    }
  }

  /** Throws, and changes nothing, if it can't be read. */
  open(work: Kept): void {
    const snapshot = readSnapshot(work.snapshot);
    snapshot.journal.worked = work.worked;
    known.set(snapshot.journal, work);
    showSnapshot(this.#store, snapshot);
    this.#shelf.current = work.id;
  }

  remove({ id }: Kept): void {
    this.#guarded(() => this.#shelf.remove(id));
  }

  #restore(): void {
    const work = this.#shelf.get(this.#shelf.current ?? '') ?? this.#shelf.list()[0];
    try {
      if (work) this.open(work);
    } catch (error) {
      this.#notice.fail(error, "Your last work can't be opened, and is kept under More");
    }
  }

  #onChange(): void {
    const { journal, view } = this.#store;
    if (journal !== this.#shown.journal) this.#leave();
    this.#shown = { journal, view: { ...view } };
    this.#timer ??= setTimeout(() => this.#save(), DELAY);
  }

  /** A file or a link that was only looked at isn't worth a place on the shelf. */
  #leave(): void {
    const { journal, view } = this.#shown;
    this.#failing = false;
    if (journal.worked || view.painting || view.command) return void (this.#timer && this.#save());
    const mine = known.get(journal);
    known.delete(journal);
    this.#guarded(() => {
      if (mine && this.#shelf.get(mine.id)?.snapshot === mine.snapshot) this.#shelf.remove(mine.id);
    });
  }

  #onStorage({ key }: StorageEvent): void {
    const mine = known.get(this.#shown.journal);
    if (mine && key === this.#shelf.prefix + mine.id) this.#save();
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#guarded(() => {
      const { journal } = this.#shown;
      const snapshot = writeSnapshot(this.#shown);
      const mine = known.get(journal);
      const stored = mine && this.#shelf.get(mine.id);
      const isTaken = stored && stored.snapshot !== mine.snapshot;
      const id = mine && !isTaken ? mine.id : newId();
      const time = mine?.snapshot === snapshot ? mine.time : Date.now();
      const work = { id, time, title: journal.title, worked: journal.worked, snapshot };
      if (isTaken || stored?.snapshot !== snapshot) this.#shelf.put(work);
      known.set(journal, work);
      this.#shelf.current = id;
      if (isTaken)
        this.#notice.say(
          'Another tab has changed this work. Each tab now keeps its own, and the other is under More.',
        );
      else if (this.#failing) this.#notice.say('Your work is being kept again.');
      this.#failing = false;
    });
  }

  /** Says that storage has failed, once for each piece of work. */
  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      const { name, message } = error as Error;
      const why = {
        QuotaExceededError: "The browser's storage is full. Delete earlier work under More.",
        SecurityError: 'The browser blocks storage.',
      }[name];
      if (!this.#failing)
        this.#notice.fail(
          `${why ?? message} A reload will lose your changes, so use Save or Share.`,
          'Not kept',
        );
      this.#failing = true;
    }
  }
}
