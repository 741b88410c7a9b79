import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { bringBack } from '../../model/workspace/store/fresh-start.js';
import type { Work } from '../../model/workspace/store/workspace.js';
import type { StoreElement } from '../base/store-element.js';
import { errorInWords } from './error-words.js';
import { wordsOf } from './notices.js';
import type { Notice as Shown } from './notices.js';

/** An element's message about what it last did, with the way back from a fresh start. */
export class Notice {
  readonly #host: StoreElement;
  #text = '';
  #failed = false;
  /** The fresh start that was last reported here. Its offer outlasts later messages. */
  #start?: Pick<Work, 'journal' | 'source'> & { readonly text: string };

  constructor(host: StoreElement) {
    this.#host = host;
  }

  get isShown(): boolean {
    return !!(this.#text || this.#freshStart);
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

  show({ message, failure, freshStart }: Shown = {}): void {
    if (freshStart) this.offerWayBack(wordsOf(freshStart.message));
    else if (failure) this.fail(failure.error, wordsOf(failure.source));
    else if (message) this.say(wordsOf(message));
  }

  dismiss(): void {
    this.#start = undefined;
    this.say('');
  }

  /** Says that the store has started afresh, and offers what that replaced. */
  offerWayBack(text: string): void {
    const { journal, source } = this.#host.store.work;
    this.say('');
    this.#start = { journal, source, text };
  }

  render(): TemplateResult {
    const { store } = this.#host;
    const start = this.#freshStart;
    const onClick = ({ target }: Event): void => {
      // The button goes, and would take the focus with it.
      ((target as Element).previousElementSibling as HTMLElement).focus({ preventScroll: true });
      store.dispatch(bringBack());
      this.offerWayBack('Brought back.');
    };
    return html`
      <span role="alert" class="error">${this.#failed ? this.#text : ''}</span>
      <span role="status" tabindex=${this.#text.length > 80 ? 0 : -1}
        >${this.#failed ? '' : this.#text || start}</span
      >
      ${start && store.workspace.replaced ? html`<button part="button" @click=${onClick}>Bring back</button>` : nothing}
    `;
  }

  /** The words about a fresh start, until another follows or the user sets to work. */
  get #freshStart(): string {
    const { journal, source } = this.#host.store.work;
    const start = this.#start;
    return start?.journal.id === journal.id && start.source === source ? start.text : '';
  }
}
