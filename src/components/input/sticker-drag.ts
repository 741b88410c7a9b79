import { between } from '../../model/core/math/vector.js';
import type { Point } from '../../model/core/math/vector.js';
import { dragOn } from '../../model/pictures/scene/gestures.js';
import { turnByHand } from '../../model/workspace/store/hand-commands.js';
import type { Workspace } from '../../model/workspace/store/workspace.js';
import type { CanvasView } from '../drawing/canvas-view.js';
import { distance, DRAG_DISTANCE, isFinger, isSideways, capture, mayScroll } from './press.js';
import { actionOn } from './sticker-actions.js';
import { standInOf } from '../../model/workspace/store/shown-cube.js';
import { modeOf } from '../../model/workspace/store/feature.js';

/** Whether a drag on a sticker does anything. In a mode that takes no clicks, it doesn't. */
function takesDrags({ locked, work }: Workspace): boolean {
  const mode = modeOf(work);
  return !locked && (!mode || !!mode.click);
}

/** Turns the layer that takes a sticker in a direction of the view, if there is one. */
export function pushSticker(view: CanvasView, slot: number, direction: Point): void {
  const { store, scene } = view;
  const turn =
    takesDrags(view.workspace) &&
    !standInOf(store.work) &&
    scene &&
    dragOn(store.journal.puzzle, scene, slot, direction);
  if (turn) store.dispatch(turnByHand(turn));
}

export function clickSticker(view: CanvasView, slot: number): void {
  const { command } = actionOn(view.workspace, slot);
  if (command) view.store.dispatch(command);
}

interface Press {
  readonly slot: number;
  /** Where it began. In a stroke, where it last reached. */
  from: PointerEvent;
  /** Whether it is a drag only if it goes sideways, because it may be meant to scroll. */
  readonly mayScroll: boolean;
  stage: 'still' | 'moved' | 'stroke';
}

/** Follows a press on a sticker, which ends as a click or as one turn of a layer. On a stand-in it is a stroke. */
export class StickerDrag {
  readonly #view: CanvasView;
  readonly #takesClicks: () => boolean;
  #press?: Press;
  /** The sticker that a finger has just left. Only a `click` tells a tap from a touch that stopped a scroll. */
  #tapped?: number;

  constructor(view: CanvasView, takesClicks = () => true) {
    this.#view = view;
    this.#takesClicks = takesClicks;
    view.addEventListener('click', () => {
      if (this.#tapped !== undefined) this.#click(this.#tapped);
      this.#tapped = undefined;
    });
  }

  /** Whether a stand-in is shown that nobody has set to work on. A swipe over that is a scroll. */
  get showsUntouchedStandIn(): boolean {
    const { work } = this.#view.store;
    return !!standInOf(work)?.isUntouched(work);
  }

  /** Returns whether the press is on a sticker. */
  start(event: PointerEvent): boolean {
    const view = this.#view;
    const ignored = event.button || !event.isPrimary || !takesDrags(view.workspace);
    const slot = ignored ? undefined : view.slotUnder(event);
    this.#press = this.#tapped = undefined;
    if (slot === undefined) return false;
    capture(event);
    this.#press = {
      slot,
      from: event,
      mayScroll: mayScroll(event) || (isFinger(event) && this.showsUntouchedStandIn),
      stage: 'still',
    };
    if (standInOf(view.store.work) && !this.#press.mayScroll) this.#stroke(this.#press, event);
    return true;
  }

  move(to: PointerEvent): void {
    const press = this.#press;
    if (!press) return;
    const { slot, from } = press;
    if (press.stage === 'stroke') return this.#stroke(press, to);
    if (distance(from, to) < DRAG_DISTANCE) return;
    press.stage = 'moved';
    if (press.mayScroll && !isSideways(from, to)) return;
    if (standInOf(this.#view.store.work)) return this.#stroke(press, to);
    this.#press = undefined;
    pushSticker(this.#view, slot, [to.clientX - from.clientX, to.clientY - from.clientY]);
  }

  /** Ends the press, with a `pointerup` or a `pointercancel`. */
  end({ type }: PointerEvent): void {
    const press = this.#press;
    this.#press = undefined;
    if (type !== 'pointerup' || press?.stage !== 'still') return;
    if (press.mayScroll) this.#tapped = press.slot;
    else this.#click(press.slot);
  }

  #click(slot: number): void {
    if (this.#takesClicks()) clickSticker(this.#view, slot);
  }

  #stroke(press: Press, to: PointerEvent): void {
    const view = this.#view;
    const { slot, from } = press;
    const standIn = standInOf(view.store.work);
    if (!standIn) return;
    if (press.stage !== 'stroke') view.store.dispatch(standIn.stroke(slot, false));
    // A quick stroke reports few points, so the stickers between them are stroked too.
    for (let share = 0.125; share <= 1; share += 0.125) {
      const [clientX, clientY] = between(
        [from.clientX, from.clientY],
        [to.clientX, to.clientY],
        share,
      );
      view.store.dispatch(standIn.stroke(view.slotUnder({ clientX, clientY }) ?? slot, true));
    }
    press.stage = 'stroke';
    press.from = to;
  }
}
