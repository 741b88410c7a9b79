import type { Look } from '../../model/scene/look.js';
import type { Scene } from '../../model/scene/scene.js';
import type { CanvasView } from './canvas-view.js';
import { stickerStyles } from './sticker-styles.js';
import type { Hover } from './sticker-styles.js';

/** A view's scene, with the work in hand shown on it. */
export function showWork(view: CanvasView, compose: (look?: Look) => Scene, hover?: Hover): Scene {
  return compose({ styleOf: stickerStyles(view.workspace, hover) });
}
