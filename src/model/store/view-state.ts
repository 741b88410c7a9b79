import type { ChangeCause } from './commands.js';

export type Notation = 'rbk' | 'standard';

/** A painting that the views show in place of the puzzle. Its slots are as held. */
export interface Easel {
  /** A colour of -1 is blank. The ring is a CSS colour. */
  readonly stickers: readonly { color: number; ring?: string; label?: string }[];
  /** What a stroke on a sticker would do, in words. */
  describe(slot: number): string;
  /** @param goesOn Whether a drag has come here from another sticker. */
  paint(slot: number, goesOn?: boolean): void;
  /** Takes a key, in lower case, and returns whether it meant anything. */
  press(key: string, withControl: boolean): boolean;
}

/** What the views of one store share and Undo ignores. Fires `change`. */
export class ViewState extends EventTarget {
  readonly setup: boolean = false;
  /** The slot picked in Setup, in the puzzle's own frame. */
  readonly picked?: number;
  /** Slots that a diagnosis points at, in the puzzle's own frame. */
  readonly faulty?: readonly number[];
  /** Whether some element answers the event `paint` by putting up an easel, or taking it down. */
  readonly canPaint: boolean = false;
  /** Whether some element answers the event `solve`. */
  readonly canSolve: boolean = false;
  readonly easel?: Easel;
  /** A painting that is neither applied nor dropped: colour letters, and a dot for a blank. */
  readonly painting?: string;
  /** Whether the views only show, as they do in a player. */
  readonly locked: boolean = false;
  /** The language that text is read and shown in. */
  readonly notation: Notation = 'rbk';

  set(changes: Partial<Omit<ViewState, keyof EventTarget | 'set' | 'follow'>>): void {
    Object.assign(this, changes);
    this.dispatchEvent(new Event('change'));
  }

  /** Drops what a change to the store has made stale. The store's own event tells the views. */
  follow(cause: ChangeCause): void {
    if (cause === 'reset') Object.assign(this, { setup: false, notation: 'rbk' });
    if (cause !== 'hold' && cause !== 'title')
      Object.assign(this, { picked: undefined, faulty: undefined, easel: undefined });
  }
}
