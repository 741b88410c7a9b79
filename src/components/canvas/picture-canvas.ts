import type { ReactiveController, ReactiveElement } from 'lit';
import type { Point } from '../../model/core/math/vector.js';
import type { Look } from '../../model/pictures/scene/look.js';
import { fit, paint } from '../../model/pictures/scene/painter.js';
import { PALETTE } from '../../model/pictures/scene/palette.js';
import type { Palette } from '../../model/pictures/scene/palette.js';
import type { Frame, Scene } from '../../model/pictures/scene/scene.js';
import { Visibility } from '../base/visibility.js';
import { pageColorsOf } from './page-colors.js';
import type { Timeline, Watcher } from './timeline.js';
import { inScheme } from '../../model/pictures/scene/look.js';

/** Makes the scene for a box of some size, in CSS pixels. */
export type Compose = (frame: Frame, look: Look, size: Point) => Scene;

/**
 * Keeps the `<canvas>` of an element showing a live picture, sharp at every size and pixel ratio, and in
 * the page's colours. The element needs the `paletteStyles`, and its canvas the class `palette-watch`.
 */
export class PictureCanvas implements ReactiveController {
  /** What was last drawn. */
  scene?: Scene;
  /** In CSS pixels. */
  size: Point = [0, 0];
  readonly #host: ReactiveElement;
  readonly #compose: Compose;
  readonly #visibility: Visibility;
  #timeline?: Timeline;
  #canvas?: HTMLCanvasElement | null;
  #colors?: Palette;
  #observer?: ResizeObserver;
  /** Whether frames have gone by undrawn, because nobody could see them. */
  #isStale = false;

  constructor(host: ReactiveElement, compose: Compose) {
    this.#host = host;
    this.#compose = compose;
    this.#visibility = new Visibility(host, () => {
      this.#timeline?.review();
      if (this.#isStale) this.draw();
    });
    host.addController(this);
  }

  /** The colours that the page sets. They are read once after each update. */
  get colors(): Palette {
    return (this.#colors ??= pageColorsOf(this.#host));
  }

  /** Shows a timeline's picture, until the signal is aborted. */
  show(timeline: Timeline, signal: AbortSignal): void {
    const visibility = this.#visibility;
    const watcher: Watcher = {
      get seen() {
        return visibility.seen;
      },
      onFrame: () => {
        if (!timeline.isBusy) this.#host.requestUpdate();
        else if (visibility.seen) this.draw();
        else this.#isStale = true;
      },
    };
    this.#timeline = timeline;
    timeline.watch(watcher, signal);
  }

  draw(): void {
    const canvas = this.#canvas;
    const [width, height] = this.size.map((length) => Math.round(length * devicePixelRatio));
    if (!this.#timeline || !canvas || !width || !height) return;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    this.#isStale = false;
    const { frame, picture } = this.#timeline;
    const { palette = PALETTE, ...look } = picture.look;
    this.scene = this.#compose(
      frame,
      inScheme({ ...look, palette: { ...palette, ...this.colors } }, frame.puzzle),
      this.size,
    );
    paint(canvas, this.scene);
  }

  /** The point of the scene that lies at a point of the viewport. */
  pointInScene([clientX, clientY]: Point): Point | undefined {
    if (!this.scene || !this.#canvas) return;
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const [zoom, [x, y]] = fit(this.scene, width, height);
    return [(clientX - left - x) / zoom, (clientY - top - y) / zoom];
  }

  hostConnected(): void {
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.size = [contentRect.width, contentRect.height];
      this.draw();
    });
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#canvas = undefined;
  }

  hostUpdated(): void {
    this.#colors = undefined;
    const canvas = this.#host.renderRoot.querySelector('canvas');
    if (canvas !== this.#canvas && this.#host.isConnected) this.#observe(canvas);
    this.draw();
  }

  #observe(canvas: HTMLCanvasElement | null): void {
    this.#canvas = canvas;
    this.#observer?.disconnect();
    if (!canvas) return;
    canvas.addEventListener('transitionend', this.#onColors);
    try {
      // This box also changes with the pixel ratio. Safari doesn't have it.
      this.#observer?.observe(canvas, { box: 'device-pixel-content-box' });
    } catch {
      this.#observer?.observe(canvas);
    }
  }

  readonly #onColors = (): void => this.#host.requestUpdate();
}

/** A scene on a canvas of its own, some pixels wide. */
export function canvasOf(scene: Scene, width: number): HTMLCanvasElement {
  const height = Math.round((width * scene.height) / scene.width);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(canvas, scene);
  return canvas;
}
