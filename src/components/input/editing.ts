/** All that `<rubik-3d>` fetches on demand, when its store can be worked on. That of a player can't. */
export { stickerStyles } from '../drawing/sticker-styles.js';
export { takeShortcuts } from './shortcuts.js';
export { StickerDrag } from './sticker-drag.js';
