import type { PropertyValues } from 'lit';
import { StoreElement } from './store-element.js';

/** An element whose buttons come and go. When an update takes the focused one away, its main control gets the focus. */
export class FocusKeeper extends StoreElement {
  /** @internal Selectors, of which the first with a match gives the main control. */
  static mainControls: readonly string[] = ['.primary', 'button'];

  /** @internal */
  override focus(options?: FocusOptions): void {
    if (this.isUpdatePending) void this.updateComplete.then(() => this.#focusMain(options));
    else this.#focusMain(options);
  }

  /** @internal */
  protected override update(changed: PropertyValues): void {
    const hadFocus = !!this.shadowRoot?.activeElement;
    super.update(changed);
    if (hadFocus && !this.shadowRoot?.activeElement) this.#focusMain({ preventScroll: true });
  }

  #focusMain(options?: FocusOptions): void {
    const { mainControls } = this.constructor as typeof FocusKeeper;
    mainControls
      .map((selector) => this.renderRoot.querySelector<HTMLElement>(selector))
      .find((control) => control)
      ?.focus(options);
  }
}
