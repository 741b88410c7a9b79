import { paint } from '../../model/pictures/scene/painter.js';
import type { Scene } from '../../model/pictures/scene/scene.js';

/** A scene on a canvas of its own, some pixels wide. */
export function canvasOf(scene: Scene, width: number): HTMLCanvasElement {
  const height = Math.round((width * scene.height) / scene.width);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(canvas, scene);
  return canvas;
}
