import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { errorInWords } from './error-words.js';
import type { StoreElement } from '../base/store-element.js';

/** An element's message about what it last did, with the way back from a fresh start. */
export class Notice {
  readonly #host: StoreElement;
  #text = '';
  #failed = false;
  /** The offer outlasts later messages. */
  #offering = false;

  constructor(host: StoreElement) {
    this.#host = host;
  }

  get isShown(): boolean {
    return !!this.#text;
  }

  say(text: string): void {
    this.#text = text;
    this.#failed = false;
    this.#host.requestUpdate();
  }

  fail(error: unknown, source?: string): void {
    this.say(errorInWords(error, source));
    this.#failed = true;
  }

  /** Says that the store has started afresh, and offers what that replaced. */
  offerWayBack(text: string): void {
    this.say(text);
    this.#offering = true;
  }

  render(): TemplateResult {
    const { store } = this.#host;
    const { replaced } = store;
    const bringBack = (): void => {
      if (!replaced) return;
      const { notation, command, painting = store.view.painting } = replaced.left ?? {};
      store.replace(replaced, 'restore');
      store.view.set({ notation, command, painting });
      this.say('Brought back.');
    };
    return html`
      <span role="alert" class="error">${this.#failed ? this.#text : ''}</span>
      <span role="status">${this.#failed ? '' : this.#text}</span>
      ${this.#offering && replaced ? html`<button part="button" @click=${bringBack}>Bring back</button>` : nothing}
    `;
  }
}
