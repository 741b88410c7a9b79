import { html, nothing } from 'lit';
import type { ReactiveController, TemplateResult } from 'lit';
import { logText } from '../../model/journal/log.js';
import { positionAfter } from '../../model/journal/outline.js';
import type { Stride } from '../../model/journal/outline.js';
import { apparentHold } from '../../model/core/puzzle/apparent-hold.js';
import { holdInWords } from '../messages/cube-words.js';
import type { StoreElement } from '../base/store-element.js';
import { renderNotationSwitch } from '../editor/notation-switch.js';
import { copyText } from '../files/clipboard.js';
import { isFree } from '../input/shortcuts.js';
import type { Notice } from '../messages/notice.js';
import { LogLines } from './move-log-lines.js';

const STRIDES: readonly { stride: Stride; label: string; key: string; arrow: string }[] = [
  { stride: 'back', label: 'Back', key: 'ArrowLeft', arrow: '←' },
  { stride: 'over', label: 'Over', key: 'ArrowRight', arrow: '→' },
  { stride: 'into', label: 'Into', key: 'ArrowDown', arrow: '↓' },
  { stride: 'out', label: 'Out', key: 'ArrowUp', arrow: '↑' },
];

/** A popover with the history, a line at a time. It stays open while the cube is used. */
export class MoveLog implements ReactiveController {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  readonly #lines: LogLines;
  #open = false;
  /** The cursor when the window was last placed. While it stays there, the window can be paged. */
  #followed = -1n;
  /** It is another after any change to the history. */
  #lastEntry?: object;
  #shouldScroll = false;
  #hadFocus = false;

  constructor(host: StoreElement, notice: Notice) {
    this.#host = host;
    this.#notice = notice;
    this.#lines = new LogLines(host);
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#open = false;
  }

  hostUpdate(): void {
    this.#hadFocus = this.#open && !!this.#host.renderRoot.querySelector('.log-lines :focus');
  }

  hostUpdated(): void {
    const list = this.#host.renderRoot.querySelector<HTMLElement>('.log-lines');
    // A button that has left the window would take the focus with it.
    if (this.#hadFocus && !list?.querySelector(':focus')) list?.focus({ preventScroll: true });
    const current = list?.querySelector<HTMLElement>('[aria-current]');
    if (!this.#shouldScroll || !list?.clientHeight || !current) return;
    this.#shouldScroll = false;
    const { offsetTop, offsetHeight } = current;
    const margin = list.clientHeight / 4;
    const below = offsetTop + offsetHeight + margin - list.clientHeight;
    list.scrollTop = Math.max(below, Math.min(list.scrollTop, offsetTop - margin));
  }

  render(): TemplateResult {
    const onToggle = ({ newState }: ToggleEvent): void => {
      this.#open = newState === 'open';
      this.#followed = -1n;
      this.#host.requestUpdate();
    };
    // Until `toggle` the popover has no size, and can't be scrolled to the cursor.
    return html`<section
      id="log"
      popover="manual"
      aria-labelledby="log-heading"
      @beforetoggle=${onToggle}
      @toggle=${() => this.hostUpdated()}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    >
      <div class="row log-bar">
        <h2 id="log-heading" class="grow">Move log</h2>
        ${renderNotationSwitch(this.#host.store, 'Log notation')}
        <button part="button" @click=${() => this.#copy()}>Copy</button>
        <button part="button" popovertarget="log" popovertargetaction="hide" aria-label="Close">
          ×
        </button>
      </div>
      ${this.#open ? this.#renderWindow() : nothing}
    </section>`;
  }

  #copy(): void {
    const { journal, notation } = this.#host.store.work;
    void copyText(() => logText(journal, notation), this.#notice);
  }

  #onKey(event: KeyboardEvent): void {
    const stride = STRIDES.find(({ key }) => key === event.key)?.stride;
    if (!stride || !isFree(event) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#step(stride);
  }

  #step(stride: Stride): void {
    const { store } = this.#host;
    store.seek(positionAfter(store.journal, stride));
  }

  #renderWindow(): TemplateResult {
    const { position, length, journal, work } = this.#host.store;
    const { puzzle, history, stickers, firstHold } = journal;
    const isChanged = history.entries.at(-1) !== this.#lastEntry;
    if (isChanged) this.#lines.reset();
    if (isChanged || position !== this.#followed) {
      this.#shouldScroll = true;
      this.#lines.follow();
    }
    this.#followed = position;
    this.#lastEntry = history.entries.at(-1);

    // Playback would otherwise have a screen reader count every step.
    const hasFocus = this.#host.renderRoot.querySelector('#log:focus-within');
    const begun = { puzzle, stickers: history.entries[0]?.before ?? stickers, hold: firstHold };
    const held =
      work.notation === 'rbk' ? '' : `, begun ${holdInWords(puzzle, apparentHold(begun))}`;
    return html`
      <div class="log-lines" role="group" aria-label="Lines" tabindex="0">
        ${this.#lines.render()}
      </div>
      <div class="log-bar strides">
        ${STRIDES.map(
          ({ stride, label, key, arrow }) =>
            html`<button
              part="button"
              aria-label="Step ${stride}"
              aria-keyshortcuts=${key}
              aria-disabled=${position === (stride === 'back' ? 0n : length)}
              title="Step ${stride} (${arrow})"
              @click=${() => this.#step(stride)}
            >
              <span aria-hidden="true">${arrow}</span> ${label}
            </button>`,
        )}
      </div>
      <form class="row log-bar" @submit=${(event: Event) => this.#goTo(event)}>
        <p class="soft grow" aria-live=${hasFocus ? 'polite' : 'off'}>
          Step ${position.toLocaleString('en')} of ${length.toLocaleString('en')}${held}
        </p>
        <input type="text" inputmode="numeric" aria-label="Go to step" placeholder="Go to step" />
      </form>
    `;
  }

  #goTo(event: Event): void {
    event.preventDefault();
    const digits =
      (event.target as Element).querySelector('input')?.value.replace(/[\s,]/g, '') ?? '';
    if (/^\d+$/.test(digits)) this.#host.store.seek(BigInt(digits));
    else this.#notice.fail(`A step is a whole number from 0 to ${this.#host.store.length}.`);
  }
}
