import { html, nothing } from 'lit';
import type { ReactiveController, TemplateResult } from 'lit';
import { logOf, logText } from '../../model/journal/log.js';
import type { LoggedStep } from '../../model/journal/log.js';
import { apparentHold } from '../../model/puzzle/apparent-hold.js';
import { holdInWords } from '../../model/puzzle/hold.js';
import type { StoreElement } from '../base/store-element.js';
import { renderNotationSwitch } from '../editor/notation-switch.js';
import { copyText } from '../files/clipboard.js';
import type { Notice } from '../messages/notice.js';

/** How many steps the log shows at a time. */
const WINDOW = 120n;

/** A popover with a window on the history. It stays open while the cube is used. */
export class MoveLog implements ReactiveController {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  #open = false;
  #first = 0n;
  /** The cursor when the window was last placed. While it stays there, the window can be paged. */
  #followed = -1n;
  #shouldScroll = false;

  constructor(host: StoreElement, notice: Notice) {
    this.#host = host;
    this.#notice = notice;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#open = false;
  }

  hostUpdated(): void {
    const current = this.#host.renderRoot.querySelector<HTMLElement>('.steps [aria-current]');
    if (!this.#shouldScroll || !current?.parentElement) return;
    this.#shouldScroll = false;
    const { offsetTop, parentElement: list } = current;
    const below = offsetTop + current.offsetHeight + 4 - list.clientHeight;
    list.scrollTop = Math.max(below, Math.min(list.scrollTop, offsetTop - 4));
  }

  render(): TemplateResult {
    const onToggle = ({ newState }: ToggleEvent): void => {
      this.#open = newState === 'open';
      this.#followed = -1n;
      this.#host.requestUpdate();
    };
    return html`<section
      id="log"
      popover="manual"
      aria-labelledby="log-heading"
      @beforetoggle=${onToggle}
    >
      <div class="row">
        <h2 id="log-heading" class="grow">Move log</h2>
        ${renderNotationSwitch(this.#host.store, 'Log notation')}
        <button part="button" @click=${() => this.#copy()}>Copy</button>
        <button part="button" popovertarget="log" popovertargetaction="hide">Close</button>
      </div>
      ${this.#open ? this.#renderWindow() : nothing}
    </section>`;
  }

  #copy(): void {
    const { journal, notation } = this.#host.store.work;
    void copyText(() => logText(journal, notation), this.#notice);
  }

  #renderWindow(): TemplateResult {
    const { store } = this.#host;
    const { position, length, journal } = store;
    const { notation } = store.work;
    const outside = position <= this.#first || position > this.#first + WINDOW;
    if (position !== this.#followed) {
      this.#shouldScroll = true;
      if (outside) this.#first = position - WINDOW / 2n;
    }
    this.#followed = position;
    if (this.#first > length - WINDOW) this.#first = length - WINDOW;
    if (this.#first < 0) this.#first = 0n;
    const first = this.#first;
    const last = first + WINDOW < length ? first + WINDOW : length;

    const page = (by: bigint): void => {
      this.#first += by;
      this.#host.requestUpdate();
    };
    const point = (label: string, at: bigint): TemplateResult =>
      html`<button
        part="button"
        class=${at > position ? 'undone' : ''}
        aria-current=${at === position ? 'step' : nothing}
        title="Go to step ${at}"
        @click=${() => store.seek(at)}
      >
        ${label}
      </button>`;
    const step = ({ text, turn, position, startsGroup }: LoggedStep): TemplateResult =>
      html`${startsGroup ? html`<span class="border" role="separator" aria-orientation="vertical"></span>` : nothing}
      ${point(text || (turn ? 'rotate' : 'setup'), position + 1n)}`;
    const { puzzle, history, stickers, firstHold } = journal;
    const begun = { puzzle, stickers: history.entries[0]?.before ?? stickers, hold: firstHold };
    const held = notation === 'rbk' ? '' : `, begun ${holdInWords(puzzle, apparentHold(begun))}`;

    return html`
      <div class="row steps mono">
        ${first ? nothing : point('Start', 0n)}
        ${Array.from(logOf(journal, notation, first, last), step)}
      </div>
      <p class="soft">
        Step ${position.toLocaleString('en')} of ${length.toLocaleString('en')}${held}
      </p>
      <form class="row" ?hidden=${length <= WINDOW} @submit=${(event: Event) => this.#goTo(event)}>
        <button part="button" type="button" ?disabled=${!first} @click=${() => page(-WINDOW)}>
          Earlier
        </button>
        <button
          part="button"
          type="button"
          ?disabled=${last === length}
          @click=${() => page(WINDOW)}
        >
          Later
        </button>
        <input
          class="grow"
          type="text"
          size="6"
          inputmode="numeric"
          aria-label="Go to step"
          placeholder="Go to step"
        />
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
