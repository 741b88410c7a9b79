import { between } from '../../model/math/vector.js';
import type { Point } from '../../model/math/vector.js';
import { dragOn } from '../../model/scene/gestures.js';
import { slotAt } from '../../model/scene/scene.js';
import { turnByHand } from '../../model/store/commands.js';
import { paintSticker } from '../../model/store/paint-commands.js';
import { paintingShown } from '../../model/store/workspace.js';
import type { Workspace } from '../../model/store/workspace.js';
import type { CanvasView } from '../drawing/canvas-view.js';
import { fit } from '../drawing/painter.js';

/** In CSS pixels. A press that moves less is a click. */
const DRAG_DISTANCE = 12;

/** Whether a drag on a sticker does anything. It can't lead anyone off a solution. */
const takesDrags = ({ locked, work }: Workspace): boolean => !locked && work.mode !== 'following';

/** The sticker under a pointer, as the puzzle is held. */
export function slotUnder(
  view: CanvasView,
  { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>,
): number | undefined {
  const canvas = view.renderRoot.querySelector('canvas');
  if (!view.scene || !canvas) return;
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const [zoom, [x, y]] = fit(view.scene, width, height);
  return slotAt(view.scene, [(clientX - left - x) / zoom, (clientY - top - y) / zoom]);
}

/** Turns the layer that takes a sticker in a direction of the view, if there is one. */
export function pushSticker(view: CanvasView, slot: number, direction: Point): void {
  const { store, scene } = view;
  const turn =
    takesDrags(view.workspace) &&
    !paintingShown(store.work) &&
    scene &&
    dragOn(store.journal.puzzle, scene, slot, direction);
  if (turn) store.dispatch(turnByHand(turn));
}

/** Follows a press on a sticker, which ends as a click or as one turn of a layer. In Paint it is a stroke. */
export class StickerDrag {
  readonly #view: CanvasView;
  #press?: { slot: number; event: PointerEvent };

  constructor(view: CanvasView) {
    this.#view = view;
  }

  /** Returns whether the press is on a sticker. */
  start(event: PointerEvent): boolean {
    const { store } = this.#view;
    const ignored = event.button || !event.isPrimary || !takesDrags(this.#view.workspace);
    const slot = ignored ? undefined : slotUnder(this.#view, event);
    this.#press = slot === undefined ? undefined : { slot, event };
    if (slot !== undefined && paintingShown(store.work)) store.dispatch(paintSticker(slot));
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    return !!this.#press;
  }

  move(to: PointerEvent): void {
    if (!this.#press) return;
    const { slot, event } = this.#press;
    const { store } = this.#view;
    if (paintingShown(store.work)) {
      // A quick stroke reports few points, so the stickers between them are painted too.
      for (let share = 0.125; share <= 1; share += 0.125) {
        const [clientX, clientY] = between(
          [event.clientX, event.clientY],
          [to.clientX, to.clientY],
          share,
        );
        store.dispatch(paintSticker(slotUnder(this.#view, { clientX, clientY }) ?? slot, true));
      }
      this.#press.event = to;
      return;
    }
    const direction: Point = [to.clientX - event.clientX, to.clientY - event.clientY];
    if (Math.hypot(...direction) < DRAG_DISTANCE) return;
    this.#press = undefined;
    // Until the view has the focus, a finger that goes up or down scrolls the page. The browser says so later.
    const isScroll =
      to.pointerType === 'touch' &&
      Math.abs(direction[1]) > Math.abs(direction[0]) &&
      !this.#view.matches(':focus-within');
    if (!isScroll) pushSticker(this.#view, slot, direction);
  }

  /** Ends the press, and returns the sticker if it was a click. */
  end(): number | undefined {
    const slot = this.#press?.slot;
    this.#press = undefined;
    return paintingShown(this.#view.store.work) ? undefined : slot;
  }
}
