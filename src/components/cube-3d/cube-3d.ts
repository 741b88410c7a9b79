import { css, html } from 'lit';
import type { CSSResultGroup, TemplateResult } from 'lit';
import type { Point } from '../../model/math/vector.js';
import type { Look } from '../../model/scene/look.js';
import { FIRST_VIEWPOINT, moved, perspectiveScene } from '../../model/scene/perspective.js';
import type { Frame, Scene } from '../../model/scene/scene.js';
import type { Change } from '../../model/store/command.js';
import type { CubeStore } from '../../model/store/cube-store.js';
import { CanvasView } from '../drawing/canvas-view.js';
import { ARROW_KEYS } from '../input/arrow-keys.js';
import { capture, distance, DRAG_DISTANCE, isSideways, mayScroll } from '../input/press.js';
import type { StickerDrag } from '../input/sticker-drag.js';

// With the focus, the stage takes a pinch from the page, but still no scroll.
const styles = css`
  .stage {
    aspect-ratio: 1;
    cursor: grab;
  }
  .stage:focus {
    touch-action: pan-y;
  }
`;

const RADIANS_A_PIXEL = 0.01;
const RADIANS_A_KEY = Math.PI / 12;
const ZOOM_A_KEY = 1.12;

/**
 * The puzzle in perspective. Dragging a sticker turns its layer; dragging the background orbits. Once
 * it has been touched or focused, the wheel and a pinch zoom. Arrow keys orbit, and with Shift zoom.
 * A double click or Home puts the view back. In Setup, two clicks swap pieces.
 *
 * @tag rubik-3d
 * @csspart stage - The box that holds the canvas.
 */
export class Rubik3d extends CanvasView {
  static override styles: CSSResultGroup = [CanvasView.styles, styles];

  /** @internal */
  viewpoint = FIRST_VIEWPOINT;
  #editing?: typeof import('../input/editing.js');
  #drag?: StickerDrag;
  /** Where each pointer that is down was last seen. */
  readonly #pointers = new Map<number, Point>();
  #orbiting = false;
  /** The last press, until it has become a drag. */
  #press?: PointerEvent;
  /** Whether that press orbits only if it goes sideways. */
  #mayScroll = false;
  /** The viewpoint to go back to if the browser takes the press for a scroll after all. */
  #before = FIRST_VIEWPOINT;
  readonly #wheel = { passive: false, handleEvent: (event: WheelEvent) => this.#onWheel(event) };

  /** @internal Undoes all orbiting and zooming. */
  putBack(): void {
    this.viewpoint = FIRST_VIEWPOINT;
    this.draw();
  }

  /** @internal */
  protected override follow(store: CubeStore, signal: AbortSignal): void {
    super.follow(store, signal);
    if (!store.workspace.locked) void this.#enableEditing();
  }

  /** @internal */
  protected withWork(compose: (look?: Look) => Scene): Scene {
    return this.#editing?.showWork(this, compose) ?? compose();
  }

  /** @internal */
  protected override storeChanged(change: Change): void {
    if (change.cause === 'reset') this.viewpoint = FIRST_VIEWPOINT;
    super.storeChanged(change);
  }

  /** @internal */
  protected compose(frame: Frame, look: Look): Scene {
    return perspectiveScene(frame, look, this.viewpoint);
  }

  /** @internal */
  protected renderStage(canvas: TemplateResult): TemplateResult {
    return html`<div
      class="stage"
      part="stage"
      role="application"
      tabindex="0"
      aria-label="The ${this.store.puzzle} in 3D"
      aria-description="Arrow keys orbit. Shift with up or down zooms. Home puts the view back."
      @pointerdown=${this.#onDown}
      @pointermove=${this.#onMove}
      @pointerup=${this.#onUp}
      @pointercancel=${this.#onUp}
      @dblclick=${this.#onDoubleClick}
      @wheel=${this.#wheel}
      @keydown=${this.#onKey}
    >
      ${canvas}
    </div>`;
  }

  get #takesClicks(): boolean {
    return this.store.work.mode !== 'turning';
  }

  async #enableEditing(): Promise<void> {
    const editing = await import('../input/editing.js');
    if (this.#editing) return;
    this.#editing = editing;
    this.#drag = new editing.StickerDrag(this, () => this.#takesClicks);
    editing.takeKeysAndFiles(this);
    this.requestUpdate();
  }

  #move(right: number, up: number, zoom?: number): void {
    this.viewpoint = moved(this.viewpoint, right, up, zoom);
    this.draw();
  }

  #onDown(event: PointerEvent): void {
    if (event.button) return;
    this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    this.#orbiting = !this.#drag?.start(event);
    this.#press = event;
    this.#mayScroll = mayScroll(event);
    this.#before = this.viewpoint;
    capture(event);
  }

  #onMove(event: PointerEvent): void {
    const { pointerId, clientX, clientY } = event;
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    const other = [...this.#pointers.values()].find((point) => point !== last);
    this.#pointers.set(pointerId, [clientX, clientY]);
    const press = this.#press;
    if (
      press &&
      (other ||
        (this.#mayScroll ? isSideways(press, event) : distance(press, event) >= DRAG_DISTANCE))
    )
      this.#press = undefined;
    if (other) {
      const spread = (x: number, y: number): number => Math.hypot(x - other[0], y - other[1]) + 1;
      this.#move(0, 0, spread(clientX, clientY) / spread(...last));
    } else if (!this.#orbiting) this.#drag?.move(event);
    else if (!this.#press || !this.#mayScroll) {
      this.#move((last[0] - clientX) * RADIANS_A_PIXEL, (clientY - last[1]) * RADIANS_A_PIXEL);
    }
  }

  #onUp(event: PointerEvent): void {
    this.#pointers.delete(event.pointerId);
    this.#drag?.end(event);
    // A swipe that scrolled the page is cancelled. Anything else was meant for the cube.
    if (event.type === 'pointercancel') {
      this.viewpoint = this.#before;
      this.draw();
    } else if (!this.matches(':focus-within')) {
      (event.currentTarget as HTMLElement).focus({ preventScroll: true });
    }
  }

  /** Two quick drags also come here, and so do two clicks that were meant for a sticker. */
  #onDoubleClick(): void {
    if (this.#press && (this.#orbiting || !this.#takesClicks)) this.putBack();
  }

  #onWheel(event: WheelEvent): void {
    if (!this.matches(':focus-within')) return;
    event.preventDefault();
    this.#move(0, 0, Math.exp(-event.deltaY / (event.deltaMode ? 25 : 800)));
  }

  #onKey(event: KeyboardEvent): void {
    const direction = ARROW_KEYS[event.key];
    if ((!direction && event.key !== 'Home') || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    if (!direction) return this.putBack();
    const [x, y] = direction;
    if (event.shiftKey) this.#move(0, 0, ZOOM_A_KEY ** (x - y));
    else this.#move(-x * RADIANS_A_KEY, y * RADIANS_A_KEY);
  }
}
