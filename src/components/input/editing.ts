/** All that `<rubik-3d>` fetches on demand, when its store can be worked on. That of a player can't. */
export { showWork } from '../drawing/show-work.js';
export { StickerDrag } from './sticker-drag.js';
export { takeKeysAndFiles } from './view-input.js';
