import { css, html } from 'lit';
import type { CSSResultGroup, TemplateResult } from 'lit';
import type { Point } from '../../model/core/math/vector.js';
import type { Look } from '../../model/pictures/scene/look.js';
import type { Palette } from '../../model/pictures/scene/palette.js';
import type { Frame, Scene } from '../../model/pictures/scene/scene.js';
import type { Change } from '../../model/workspace/store/change.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import type { Workspace } from '../../model/workspace/store/workspace.js';
import { StoreElement } from '../base/store-element.js';
import { Visibility } from '../base/visibility.js';
import { baseStyles } from '../styles/base.js';
import { lookOf, pageColorsOf, paletteStyles } from './css-palette.js';
import { paint } from '../../model/pictures/scene/painter.js';
import { timelineOf } from './timeline.js';
import type { Timeline, Watcher } from './timeline.js';
import { inWords } from '../../model/messages/message.js';
import { refusalToDraw } from '../../model/puzzles/registry.js';
import { isOnlyOffers, isOnlyTyping } from '../../model/workspace/store/change.js';
import type { Projection } from '../../model/pictures/scene/projection.js';
import { lookIn } from '../../model/workspace/store/picture.js';
import { ViewOffer } from './view-offer.js';

// The page scrolls over a stage, unless it gives that part another `touch-action`. Its empty column gives it
// a width where it is asked for one, as in a flex row, and still lets it shrink.
const styles = css`
  :host {
    position: relative;
    display: flex;
    flex-direction: column;
    break-inside: avoid;
  }
  .stage {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 300px);
    flex: 1 1 auto;
    min-height: 0;
    width: 100%;
    border-radius: 8px;
    touch-action: pan-y pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
`;

/** An element that draws its store's puzzle on a canvas, sharp at every size and pixel ratio. */
export abstract class CanvasView extends StoreElement {
  static override styles: CSSResultGroup = [baseStyles, paletteStyles, styles];

  /** @internal What was last drawn. */
  scene?: Scene;
  /** @internal Whether it takes no turns, whatever its store does. */
  showsOnly = false;
  /** @internal Whether it leaves out the arrows on the centres, whatever the appearance says. */
  hidesArrows = false;
  #canvas?: HTMLCanvasElement | null;
  #colors?: Palette;
  #offer?: ViewOffer;
  #size: Point = [0, 0];
  #observer?: ResizeObserver;
  readonly #visibility = new Visibility(this, () => {
    this.timeline.review();
    if (this.#stale) this.draw();
  });
  /** Whether frames have gone by undrawn, because nobody could see them. */
  #stale = false;

  /** @internal */
  protected abstract compose(frame: Frame, look: Look, size: Point): Scene;

  /** @internal */
  protected abstract projection(size: Point): Projection;

  /** @internal The canvas, in a `.stage`, and whatever goes with it. */
  protected abstract renderStage(canvas: TemplateResult): TemplateResult;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.#size = [contentRect.width, contentRect.height];
      this.draw();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer?.disconnect();
    this.#canvas = this.#offer = undefined;
  }

  /** @internal */
  protected override follow(store: CubeStore, signal: AbortSignal): void {
    const visibility = this.#visibility;
    const { timeline } = this;
    const watcher: Watcher = {
      get seen() {
        return visibility.seen;
      },
      onFrame: () => {
        if (!timeline.isBusy) this.requestUpdate();
        else if (visibility.seen) this.draw();
        else this.#stale = true;
      },
    };
    timeline.watch(watcher, signal);
    super.follow(store, signal);
    this.#offer = new ViewOffer(store, this.#projection(), signal);
  }

  /** @internal */
  protected override storeChanged(change: Change): void {
    if (!isOnlyTyping(change) && !isOnlyOffers(change)) super.storeChanged(change);
  }

  /** @internal */
  get timeline(): Timeline {
    return timelineOf(this.store);
  }

  /** @internal The workspace as it is for this view. */
  get workspace(): Workspace {
    const { workspace } = this.store;
    return this.showsOnly ? { ...workspace, locked: true } : workspace;
  }

  /** @internal Composes the scene with the work in hand shown on it. */
  protected abstract withWork(compose: (look?: Look) => Scene): Scene;

  /** @internal */
  protected draw(): void {
    const canvas = this.#canvas;
    const [width, height] = this.#size.map((length) => Math.round(length * devicePixelRatio));
    if (width && height) this.#colors ??= pageColorsOf(this);
    this.#offer?.revise(this.#projection());
    if (!canvas || !width || !height) return;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    this.#stale = false;
    const look = lookOf(this, { ...lookIn(this.store.workspace).palette, ...this.#colors });
    const { frame } = this.timeline;
    const hideArrows = look.hideArrows || this.hidesArrows;
    this.scene = this.withWork((work) =>
      this.compose(frame, { ...look, hideArrows, ...work }, this.#size),
    );
    paint(canvas, this.scene);
  }

  #projection(): Projection {
    return { ...this.projection(this.#size), colors: this.#colors ?? {} };
  }

  protected override render(): TemplateResult {
    const refusal = refusalToDraw(this.store.journal.puzzle);
    if (refusal) return html`<p class="error" role="alert">${inWords(refusal)}</p>`;
    return this.renderStage(
      html`<canvas class="palette-watch" @transitionend=${() => this.requestUpdate()}></canvas>`,
    );
  }

  protected override updated(): void {
    this.#colors = undefined;
    const canvas = this.renderRoot.querySelector('canvas');
    if (canvas !== this.#canvas && this.isConnected) {
      this.#canvas = canvas;
      this.#observer?.disconnect();
      try {
        // This box also changes with the pixel ratio. Safari doesn't have it.
        if (canvas) this.#observer?.observe(canvas, { box: 'device-pixel-content-box' });
      } catch {
        if (canvas) this.#observer?.observe(canvas);
      }
    }
    this.draw();
  }
}
