import type { Look } from '../../model/pictures/scene/look.js';
import type { Scene } from '../../model/pictures/scene/scene.js';
import type { CanvasView } from './canvas-view.js';
import { stickerStyles } from './sticker-styles.js';
import type { Hover } from './sticker-styles.js';

let overlays: typeof import('./overlaid.js') | undefined;

/** A view's scene, with the work in hand shown on it. */
export function showWork(view: CanvasView, compose: (look?: Look) => Scene, hover?: Hover): Scene {
  const { workspace } = view;
  const { mode } = workspace.work;
  const styleOf = stickerStyles(workspace, hover);
  if (
    mode !== 'painting' &&
    (mode !== 'turning' || workspace.preview || workspace.diagnosis || workspace.teaching)
  ) {
    if (overlays) return overlays.overlaid(view, compose, styleOf);
    void import('./overlaid.js').then((module) => {
      overlays = module;
      view.requestUpdate();
    });
  }
  return compose({ styleOf });
}
