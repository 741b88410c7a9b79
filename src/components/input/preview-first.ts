/**
 * For buttons that show what they would do before they do it: when pointed at or focused, and on
 * touch with a first tap.
 */
export class PreviewFirst {
  /** The button that a tap has shown, and that the next tap therefore plays. */
  #tapped?: unknown;
  #isTouch = false;

  get awaitsTap(): boolean {
    return this.#isTouch && this.#tapped !== undefined;
  }

  /**
   * What a button's `pointerenter`, `pointerdown`, `pointerleave`, `focus`, `blur` or `click` asks for.
   *
   * @param key Tells the button from the others.
   */
  deedOf(event: Event, key: unknown): 'show' | 'hide' | 'play' | undefined {
    const { type } = event;
    if (type === 'pointerenter' || type === 'pointerdown')
      this.#isTouch = (event as PointerEvent).pointerType === 'touch';
    if (type === 'click') {
      // A key or a screen reader clicks with no pointer, and so with no count.
      const shows = this.#isTouch && (event as MouseEvent).detail > 0 && this.#tapped !== key;
      this.#tapped = key;
      return shows ? 'show' : 'play';
    }
    if (type === 'blur' || (type === 'pointerleave' && !this.#isTouch)) {
      this.#tapped = undefined;
      return 'hide';
    }
    const shows =
      type === 'focus'
        ? (event.target as Element).matches(':focus-visible')
        : type === 'pointerenter' && !this.#isTouch;
    return shows ? 'show' : undefined;
  }
}
