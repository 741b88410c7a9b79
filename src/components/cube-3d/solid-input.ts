import type { Point } from '../../model/core/math/vector.js';
import { FIRST_VIEWPOINT, moved } from '../../model/pictures/scene/camera.js';
import type { Viewpoint } from '../../model/pictures/scene/camera.js';
import type { CanvasView } from '../drawing/canvas-view.js';
import { ARROW_KEYS } from '../input/shortcuts.js';
import { distance, DRAG_DISTANCE, isSideways, capture, mayScroll } from '../input/press.js';
import { StickerDrag } from '../input/sticker-drag.js';
import { takeKeysAndFiles } from '../input/view-input.js';

const RADIANS_A_PIXEL = 0.01;
const RADIANS_A_KEY = Math.PI / 12;
const ZOOM_A_KEY = 1.12;
/** A key is let go at once, so the view waits so many milliseconds for another. */
const AFTER_KEY = 1500;

interface OrbitingView extends CanvasView {
  readonly viewpoint: Viewpoint;
  lookFrom(viewpoint?: Viewpoint): void;
  takeHold(): void;
  letGo(delay?: number): void;
}

/** All that the pointer, the wheel and the keys do to a 3D view. */
export class SolidInput {
  readonly #view: OrbitingView;
  readonly #drag: StickerDrag;
  /** Where each pointer that is down was last seen. */
  readonly #pointers = new Map<number, Point>();
  #orbiting = false;
  /** The last press, until it has become a drag. */
  #press?: PointerEvent;
  /** Whether that press orbits only if it goes sideways. */
  #mayScroll = false;
  /** The viewpoint to go back to if the browser takes the press for a scroll after all. */
  #before = FIRST_VIEWPOINT;

  constructor(view: OrbitingView) {
    this.#view = view;
    this.#drag = new StickerDrag(view, () => this.#takesClicks);
    takeKeysAndFiles(view);
  }

  get isPressed(): boolean {
    return this.#pointers.size > 0;
  }

  get #takesClicks(): boolean {
    return this.#view.store.work.mode !== 'turning';
  }

  #orbit(right: number, up: number, zoom?: number): void {
    this.#view.lookFrom(moved(this.#view.viewpoint, right, up, zoom));
  }

  down(event: PointerEvent): void {
    if (event.button) return;
    this.#view.takeHold();
    this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    this.#orbiting = !this.#drag.start(event);
    this.#press = event;
    this.#mayScroll = mayScroll(event);
    this.#before = this.#view.viewpoint;
    capture(event);
  }

  move(event: PointerEvent): void {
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
      this.#orbit(0, 0, spread(clientX, clientY) / spread(...last));
    } else if (!this.#orbiting) this.#drag.move(event);
    else if (!this.#press || !this.#mayScroll) {
      this.#orbit((last[0] - clientX) * RADIANS_A_PIXEL, (clientY - last[1]) * RADIANS_A_PIXEL);
    }
  }

  up(event: PointerEvent): void {
    this.#pointers.delete(event.pointerId);
    this.#drag.end(event);
    // A swipe that scrolled the page is cancelled. Anything else was meant for the cube.
    if (event.type === 'pointercancel') {
      this.#view.lookFrom(this.#before);
    } else if (!this.#view.matches(':focus-within')) {
      (event.currentTarget as HTMLElement).focus({ preventScroll: true });
    }
    this.#view.letGo();
  }

  /** Two quick drags also come here, and so do two clicks that were meant for a sticker. */
  doubleClick(): void {
    if (this.#press && (this.#orbiting || !this.#takesClicks)) this.#view.lookFrom();
  }

  wheel(event: WheelEvent): void {
    if (!this.#view.matches(':focus-within')) return;
    event.preventDefault();
    this.#orbit(0, 0, Math.exp(-event.deltaY / (event.deltaMode ? 25 : 800)));
  }

  key(event: KeyboardEvent): void {
    const direction = ARROW_KEYS[event.key];
    if ((!direction && event.key !== 'Home') || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    this.#view.takeHold();
    if (!direction) return this.#view.lookFrom();
    const [x, y] = direction;
    if (event.shiftKey) this.#orbit(0, 0, ZOOM_A_KEY ** (x - y));
    else this.#orbit(-x * RADIANS_A_KEY, y * RADIANS_A_KEY);
    this.#view.letGo(AFTER_KEY);
  }
}
