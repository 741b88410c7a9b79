import { range } from '../../core/math/numbers.js';
import type { Appearance } from '../../pictures/scene/look.js';
import { fieldsOf } from '../store/stored-fields.js';

/** What is used of `localStorage` and `sessionStorage`. */
export type KeyValues = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

/** Storage that lasts as long as the page does. */
export class MemoryStorage implements KeyValues {
  readonly #items = new Map<string, string>();

  get length(): number {
    return this.#items.size;
  }

  key(index: number): string | null {
    return [...this.#items.keys()][index] ?? null;
  }

  getItem(key: string): string | null {
    return this.#items.get(key) ?? null;
  }

  setItem(key: string, value: string): void {
    this.#items.set(key, value);
  }

  removeItem(key: string): void {
    this.#items.delete(key);
  }
}

/** One piece of work in storage. */
export interface StoredWork {
  readonly id: string;
  /** When it was last changed or opened, in milliseconds since 1970. */
  readonly time: number;
  readonly title: string;
  /** False for a start that was only looked at. */
  readonly worked: boolean;
  readonly snapshot: string;
  /** While it waits for room: the time of the stored version that it will replace. */
  readonly replaces?: number;
}

/**
 * Pieces of work, each under a key of its own, so that none is ever written over by another. Every
 * method throws where storage is blocked or full.
 */
export class WorkStorage {
  readonly #prefix: string;
  readonly #open: () => KeyValues;

  /** @param open A browser that blocks storage throws as soon as it is asked for it. */
  constructor(open: () => KeyValues, name: string) {
    this.#open = open;
    this.#prefix = `rubik-net:${encodeURIComponent(name)}:`;
  }

  /** One that is damaged is listed with all its text as the snapshot. */
  list(): StoredWork[] {
    const items = this.#open();
    return range(items.length)
      .map((index) => items.key(index) ?? '')
      .filter((key) => key.startsWith(this.#prefix) && key !== this.#prefix)
      .flatMap((key) => this.get(key.slice(this.#prefix.length)) ?? []);
  }

  get(id: string): StoredWork | undefined {
    const stored = this.#open().getItem(this.#prefix + id);
    if (stored === null) return;
    try {
      const { time, title, worked, snapshot, replaces } = JSON.parse(stored) as StoredWork;
      if (typeof snapshot === 'string')
        return { id, time: +time || 0, title: String(title), worked: !!worked, snapshot, replaces };
    } catch {
      // It is kept as it is, for its owner to rescue.
    }
    return { id, time: 0, title: 'Damaged', worked: true, snapshot: stored };
  }

  put({ id, ...work }: StoredWork): void {
    this.#open().setItem(this.#prefix + id, JSON.stringify(work));
  }

  remove(id: string): void {
    this.#open().removeItem(this.#prefix + id);
  }

  /** In a tab's storage: the work that the tab shows, which a reload comes back to. */
  get shownId(): string {
    return this.#open().getItem(this.#prefix) ?? '';
  }

  set shownId(id: string) {
    this.#open().setItem(this.#prefix, id);
  }

  /** In shared storage, the appearance that the user has chosen. In a tab's, the one that it shows. */
  get appearance(): Appearance {
    return this.#read('appearance');
  }

  set appearance(appearance: Appearance) {
    this.#write('appearance', appearance);
  }

  /** The JSON of the person's features, by name. */
  get personal(): Record<string, unknown> {
    return this.#read('person');
  }

  set personal(features: Record<string, unknown>) {
    this.#write('person', features);
  }

  /** Whether the user has been told that the browser may delete all this. */
  get isWarned(): boolean {
    return !!this.#read('warned').deletion;
  }

  set isWarned(deletion: boolean) {
    this.#write('warned', { deletion });
  }

  /** What is damaged counts as empty. */
  #read(key: string): Record<string, unknown> {
    const stored = this.#open().getItem(`${key}:${this.#prefix}`);
    try {
      return fieldsOf(JSON.parse(stored ?? '{}'));
    } catch {
      return {};
    }
  }

  #write(key: string, value: object): void {
    const [items, json] = [this.#open(), JSON.stringify(value)];
    const fullKey = `${key}:${this.#prefix}`;
    if (json !== (items.getItem(fullKey) ?? '{}')) items.setItem(fullKey, json);
  }
}
