import type { ChangeCause } from './commands.js';

export type Notation = 'rbk' | 'standard';

/** What the views of one store share and Undo ignores. Fires `change`. */
export class ViewState extends EventTarget {
  readonly setup: boolean = false;
  /** The slot picked in Setup, in the puzzle's own frame. */
  readonly picked?: number;
  /** Slots that a diagnosis points at, in the puzzle's own frame. */
  readonly faulty?: readonly number[];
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
      Object.assign(this, { picked: undefined, faulty: undefined });
  }
}
