import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Appearance } from '../../model/pictures/scene/look.js';
import { chooseAppearance } from '../../model/workspace/store/view-commands.js';
import type { Autosaving } from '../autosave/autosaving.js';
import { EarlierWork } from '../autosave/earlier-work.js';
import type { StoreElement } from '../base/store-element.js';
import { renderDialog } from './dialog.js';

/** The dialog with the choices of appearance, and the user's earlier work. */
export class More {
  readonly #host: StoreElement;
  readonly #earlier: EarlierWork;

  constructor(host: StoreElement) {
    this.#host = host;
    this.#earlier = new EarlierWork(host);
  }

  open(saving?: Autosaving): void {
    this.#earlier.refresh(saving);
    this.#dialog?.showModal();
  }

  render(saving?: Autosaving): TemplateResult {
    const { store } = this.#host;
    const { appearance } = store.workspace;
    const choice = (label: string, key: keyof Appearance, checked?: boolean): TemplateResult =>
      html`<label class="button row" part="button">
        <input
          type="checkbox"
          .checked=${!!checked}
          @change=${() => store.dispatch(chooseAppearance({ [key]: !appearance[key] }))}
        />${label}
      </label>`;
    const content = html`
      ${choice('Colour-blind palette', 'colorBlind', appearance.colorBlind)}
      ${choice('Letters on stickers', 'letters', appearance.letters)}
      ${choice('Arrows on centres', 'hideArrows', !appearance.hideArrows)}
      ${saving ? this.#earlier.render(saving, () => this.#dialog?.close()) : nothing}
    `;
    return renderDialog('more', 'More', content, true);
  }

  get #dialog(): HTMLDialogElement | null {
    return this.#host.renderRoot.querySelector('#more');
  }
}
