/**
 * Tells a drag from a scroll. A browser reports a finger's first moves before it says, with
 * `pointercancel`, that they scroll the page. So nothing may act on those.
 */

/** In CSS pixels. A press that moves less is a click. */
export const DRAG_DISTANCE = 12;
/** By this distance a browser has decided whether a finger scrolls. */
const SIDEWAYS_DISTANCE = 20;

export const isFinger = ({ pointerType }: PointerEvent): boolean => /touch|pen/.test(pointerType);

export const distance = (from: MouseEvent, to: MouseEvent): number =>
  Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);

/** Whether a finger has gone too far to the side to be scrolling. */
export const isSideways = (from: MouseEvent, to: MouseEvent): boolean =>
  Math.abs(to.clientX - from.clientX) >=
  Math.max(SIDEWAYS_DISTANCE, 1.5 * Math.abs(to.clientY - from.clientY));

/** Whether a press could yet scroll the page. That is up to the `touch-action` of the element that is handling it. */
export const mayScroll = (press: PointerEvent): boolean =>
  isFinger(press) &&
  /pan-y|auto|manipulation/.test(getComputedStyle(press.currentTarget as Element).touchAction);

/** Has the element that is handling a press get all the rest of it. */
export function capture(press: PointerEvent): void {
  if (!press.isTrusted) return;
  // A press inside a selection would drag that instead.
  if (!isFinger(press)) getSelection()?.removeAllRanges();
  (press.currentTarget as Element).setPointerCapture(press.pointerId);
}
