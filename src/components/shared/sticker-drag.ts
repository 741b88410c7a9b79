import type { Point } from '../../model/puzzle/vector.js';
import { dragOn } from '../../model/scene/gestures.js';
import { turnByHand } from '../../model/store/commands.js';
import type { CanvasView } from './canvas-view.js';

/** In CSS pixels. A press that moves less is a click. */
const DRAG_DISTANCE = 12;

/** Turns the layer that takes a sticker in a direction of the view, if there is one. */
export function pushSticker(view: CanvasView, slot: number, direction: Point): void {
  const { store, scene } = view;
  const turn = !store.view.locked && scene && dragOn(store.journal.puzzle, scene, slot, direction);
  if (turn) store.dispatch(turnByHand(turn));
}

/** Follows a press on a sticker, which ends as a click or as one turn of a layer. */
export class StickerDrag {
  readonly #view: CanvasView;
  #press?: { slot: number; event: PointerEvent };

  constructor(view: CanvasView) {
    this.#view = view;
  }

  /** Returns whether the press is on a sticker. */
  start(event: PointerEvent): boolean {
    const ignored = event.button || !event.isPrimary || this.#view.store.view.locked;
    const slot = ignored ? undefined : this.#view.slotUnder(event);
    this.#press = slot === undefined ? undefined : { slot, event };
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    return !!this.#press;
  }

  move({ clientX, clientY }: Pick<PointerEvent, 'clientX' | 'clientY'>): void {
    if (!this.#press) return;
    const { slot, event } = this.#press;
    const direction: Point = [clientX - event.clientX, clientY - event.clientY];
    if (Math.hypot(...direction) < DRAG_DISTANCE) return;
    this.#press = undefined;
    pushSticker(this.#view, slot, direction);
  }

  /** Ends the press, and returns the sticker if it was a click. */
  end(): number | undefined {
    const slot = this.#press?.slot;
    this.#press = undefined;
    return slot;
  }
}
