import type { Look } from '../../model/scene/look.js';
import type { Scene } from '../../model/scene/scene.js';
import type { CanvasView } from './canvas-view.js';
import { stickerStyles } from './sticker-styles.js';
import type { Hover } from './sticker-styles.js';
import { timelineOf } from './timeline.js';

let overlays: typeof import('./overlaid.js') | undefined;

/** A view's scene, with the work in hand shown on it. Arrows wait until the picture is at rest. */
export function showWork(view: CanvasView, compose: (look?: Look) => Scene, hover?: Hover): Scene {
  const { workspace } = view;
  const { mode } = workspace.work;
  const styleOf = stickerStyles(workspace, hover);
  if (mode === 'following' || (workspace.preview && mode !== 'painting')) {
    if (!overlays) {
      void import('./overlaid.js').then((module) => {
        overlays = module;
        view.requestUpdate();
      });
    } else if (timelineOf(view.store).isCurrent) return overlays.overlaid(view, compose, styleOf);
  }
  return compose({ styleOf });
}
