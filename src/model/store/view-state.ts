import type { Notation } from '../journal/log.js';
import type { Marks } from '../puzzle/marks.js';
import type { Appearance, StickerStyle } from '../scene/look.js';
import type { Scene } from '../scene/scene.js';
import type { ChangeCause } from './commands.js';

/** A painting that the views show in place of the puzzle. Its slots are as held. */
export interface Easel {
  readonly stickers: readonly StickerStyle[];
  /** What a stroke on a sticker would do, in words. */
  describe(slot: number): string;
  /** @param goesOn Whether a drag has come here from another sticker. */
  paint(slot: number, goesOn?: boolean): void;
  /** Takes a key, in lower case, and returns whether it meant anything. */
  press(key: string, withControl: boolean): boolean;
}

export interface SharedView extends Appearance {
  readonly marks?: Marks;
  readonly setup?: boolean;
  /** The slot picked in Setup, in the puzzle's own frame. */
  readonly picked?: number;
  /** Slots that a diagnosis points at, in the puzzle's own frame. */
  readonly faulty?: readonly number[];
  /** Whether some element answers the event `paint` by putting up an easel, or taking it down. */
  readonly canPaint?: boolean;
  /** Whether some element answers the event `solve`. */
  readonly canSolve?: boolean;
  readonly easel?: Easel;
  /** A painting that is neither applied nor dropped: colour letters, in capitals where doubtful, and dots. */
  readonly painting?: string;
  /** Whether the views only show, as they do in a player. */
  readonly locked?: boolean;
  /** The language that text is read and shown in. */
  readonly notation?: Notation;
  /** What is typed in the command line. */
  readonly command?: string;
}

/** A view that is on the page. */
export interface ShownView {
  readonly localName: string;
  /** Which picture it is, where the element has several. */
  readonly view?: string;
  /** What it last drew. */
  readonly scene?: Scene;
  /** The puzzle at rest, without the work in hand. */
  still(): Scene;
}

/**
 * What the views of one store share and Undo ignores. It fires `change`, and `input` for typing, which
 * no view needs to be drawn again for.
 */
export class ViewState extends (EventTarget as new () => EventTarget & SharedView) {
  override readonly notation: Notation = 'rbk';
  readonly pictures = new Set<ShownView>();

  set(changes: SharedView, event: 'change' | 'input' = 'change'): void {
    Object.assign(this, changes);
    this.dispatchEvent(new Event(event));
  }

  /** Drops what a change to the store has made stale. The store's own event tells the views. */
  follow(cause: ChangeCause): void {
    if (cause === 'reset') Object.assign(this, { setup: false, notation: 'rbk', command: '' });
    if (cause !== 'hold' && cause !== 'title')
      Object.assign(this, { picked: undefined, faulty: undefined, easel: undefined });
  }
}

/** The views on the page: the net, the isometric pair, then the 3D view. */
export const picturesOf = ({ pictures }: ViewState): ShownView[] =>
  [...pictures].sort((a, b) => b.localName.localeCompare(a.localName));
