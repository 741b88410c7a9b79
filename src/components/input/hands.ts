import type { stickerStyles } from '../../model/scene/sticker-style.js';
import type { handleShortcut } from './shortcuts.js';
import type { StickerDrag } from './sticker-drag.js';

/**
 * The code that works on a puzzle by hand. Every element's entry brings it, except those of the scope
 * and the player, whose views only show. So a page of players does without its weight.
 */
export const hands: {
  stickerStyles?: typeof stickerStyles;
  handleShortcut?: typeof handleShortcut;
  StickerDrag?: typeof StickerDrag;
} = {};
