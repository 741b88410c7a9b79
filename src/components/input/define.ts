import { dressFor } from '../../model/scene/sticker-style.js';
import { hands } from './hands.js';
import { handleShortcut } from './shortcuts.js';
import { StickerDrag } from './sticker-drag.js';

Object.assign(hands, { dressFor, handleShortcut, StickerDrag });
