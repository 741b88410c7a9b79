import { isFinger } from './press.js';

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
