/** One piece of work in the browser's storage. */
export interface Kept {
  readonly id: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly time: number;
  readonly title: string;
  /** Whether anything was done to it after it was loaded. */
  readonly worked: boolean;
  readonly snapshot: string;
}

/** Past this many, the oldest goes: one that is only moves, if there is one. */
const MAX_KEPT = 20;

const hasWriting = ({ title, snapshot }: Kept): boolean =>
  !!title || /^\w+:|^#! view .*"editor":/m.test(snapshot);

/**
 * Pieces of work in `localStorage`, each under a key of its own, so that none is ever written over by
 * another. Every method throws where storage is blocked or full.
 */
export class Shelf {
  readonly prefix: string;

  constructor(name: string) {
    this.prefix = `rubik-net:${encodeURIComponent(name)}:`;
  }

  /** The newest first. One that is damaged is listed with all its text as the snapshot. */
  list(): Kept[] {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(this.prefix))
      .flatMap((key) => this.get(key.slice(this.prefix.length)) ?? [])
      .sort((a, b) => b.time - a.time);
  }

  get(id: string): Kept | undefined {
    const stored = localStorage.getItem(this.prefix + id);
    if (stored === null) return;
    try {
      const { time, title, worked, snapshot } = JSON.parse(stored) as Kept;
      if (typeof snapshot === 'string')
        return { id, time: +time || 0, title: String(title), worked: !!worked, snapshot };
    } catch {
      // It is kept as it is, for its owner to rescue.
    }
    return { id, time: 0, title: 'Damaged', worked: true, snapshot: stored };
  }

  put({ id, ...work }: Kept): void {
    const isNew = !this.get(id);
    localStorage.setItem(this.prefix + id, JSON.stringify(work));
    if (!isNew) return;
    const others = this.list().filter((other) => other.id !== id);
    others.sort((a, b) => +hasWriting(b) - +hasWriting(a));
    for (const old of others.slice(MAX_KEPT - 1)) this.remove(old.id);
  }

  remove(id: string): void {
    localStorage.removeItem(this.prefix + id);
  }

  /** The work that this tab had last, which a reload comes back to. */
  get current(): string | null {
    return sessionStorage.getItem(this.prefix);
  }

  set current(id: string) {
    sessionStorage.setItem(this.prefix, id);
  }
}
