import type { Marks } from '../../core/puzzle/marks.js';
import type { Palette } from './palette.js';

/** The colours of the rings that single stickers out. */
export const RINGS = { cursor: '#5ef0ff', fault: '#ff3df0', doubt: '#ffffff' };

/** How one sticker is drawn while somebody works on the puzzle. */
export interface StickerStyle {
  /** A face's colour in place of its own, or -1 for none. */
  readonly color?: number;
  readonly dimmed?: boolean;
  /** A CSS colour. */
  readonly ring?: string;
  readonly label?: string;
  /** On a centre: where its arrow would point after a click. */
  readonly preview?: number;
}

/** What an author or a user can choose about the look of a puzzle. */
export interface Appearance {
  readonly colorBlind?: boolean;
  readonly letters?: boolean;
  readonly hideArrows?: boolean;
}

/** How stickers are drawn, beyond where they are. */
export interface Look {
  readonly palette?: Palette;
  readonly marks?: Marks;
  /** Whether each sticker shows its colour's letter. */
  readonly letters?: boolean;
  /** Those letters, face by face, in place of the English ones. */
  readonly initials?: string;
  readonly hideArrows?: boolean;
  /** Takes a slot as held, and the same in the puzzle's own frame. */
  readonly styleOf?: (slot: number, own: number) => StickerStyle;
}
