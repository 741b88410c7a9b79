import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { SharedView } from '../../model/store/view-state.js';
import { clip } from '../../model/text/quote.js';
import { download, fileName } from '../files/download.js';
import { Notice } from '../messages/notice.js';
import type { StoreElement } from '../base/store-element.js';
import type { Autosave } from '../autosave/autosave.js';
import { renderDialog } from './dialog.js';
import type { Kept } from '../../model/storage/work-storage.js';

/** The dialog with the choices of appearance, and the earlier work that autosave has kept. */
export class More {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  #earlier: Kept[] = [];

  constructor(host: StoreElement) {
    this.#host = host;
    this.#notice = new Notice(host);
  }

  open(autosave?: Autosave): void {
    this.#earlier = autosave?.others() ?? [];
    this.#notice.say('');
    this.#dialog?.showModal();
  }

  render(autosave?: Autosave): TemplateResult {
    const { view } = this.#host.store;
    const choice = (
      label: string,
      checked: boolean | undefined,
      change: (on: boolean) => SharedView,
    ): TemplateResult =>
      html`<label class="button row" part="button">
        <input
          type="checkbox"
          .checked=${!!checked}
          @change=${() => view.set(change(!checked))}
        />${label}
      </label>`;
    const content = html`
      ${choice('Colour-blind palette', view.colorBlind, (colorBlind) => ({ colorBlind }))}
      ${choice('Letters on stickers', view.letters, (letters) => ({ letters }))}
      ${choice('Arrows on centres', !view.hideArrows, (on) => ({ hideArrows: !on }))}
      ${autosave ? this.#renderEarlier(autosave) : nothing}
    `;
    return renderDialog('more', 'More', content, true);
  }

  get #dialog(): HTMLDialogElement | null {
    return this.#host.renderRoot.querySelector('#more');
  }

  #renderEarlier(autosave: Autosave): TemplateResult {
    const rows = this.#earlier.map((work) => {
      const title = clip(work.title, 40) || 'Untitled';
      const when = work.time
        ? new Date(work.time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })
        : '';
      const open = (): void => {
        try {
          autosave.open(work);
          this.#dialog?.close();
        } catch (error) {
          download(fileName(work.title, 'rbk'), new Blob([work.snapshot]));
          this.#notice.fail(error, "It can't be opened, so its text is downloaded");
        }
      };
      const remove = (): void => {
        if (!confirm(`Delete ${title} for good?`)) return;
        autosave.remove(work);
        this.open(autosave);
      };
      return html`<div class="row">
        <button class="grow work" part="button" @click=${open}>
          ${title} <span class="soft">${when}</span>
        </button>
        <button part="button" aria-label="Delete ${title}" @click=${remove}>Delete</button>
      </div>`;
    });
    return html`<h3>Earlier work</h3>
      ${rows.length ? rows : html`<p class="soft">What Reset, Load or a link replaces is kept here, in this browser.</p>`}
      <div class="row">${this.#notice.render()}</div>`;
  }
}
