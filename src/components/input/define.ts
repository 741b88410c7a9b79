import { stickerStyles } from '../../model/scene/sticker-style.js';
import { hands } from './hands.js';
import { handleShortcut } from './shortcuts.js';
import { StickerDrag } from './sticker-drag.js';

Object.assign(hands, { stickerStyles, handleShortcut, StickerDrag });
