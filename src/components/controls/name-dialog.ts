import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { describeEffect } from '../../model/core/sequence/describe.js';
import { analyze } from '../../model/core/sequence/stats.js';
import type { Command } from '../../model/workspace/store/command.js';
import { deleteName, renameName } from '../../model/workspace/store/name-commands.js';
import { clip } from '../../model/messages/quote.js';
import type { StoreElement } from '../base/store-element.js';
import { lookOf } from '../drawing/css-palette.js';
import { canvasOf } from '../drawing/canvas-of.js';
import { errorInWords } from '../messages/error-words.js';
import { pictureOfName } from './name-pictures.js';
import { inWords } from '../../model/messages/message.js';

/** The dialog that explains one name, and renames or deletes it. */
export class NameDialog {
  readonly #host: StoreElement;
  readonly #report: (text: string) => void;
  #name?: string;
  #failure = '';

  /** @param report Hears, in words, what was done. */
  constructor(host: StoreElement, report: (text: string) => void) {
    this.#host = host;
    this.#report = report;
  }

  async open(name: string): Promise<void> {
    this.#name = name;
    this.#failure = '';
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    this.#dialog?.showModal();
    this.#dialog?.querySelector('input')?.select();
  }

  render(): TemplateResult | typeof nothing {
    const { puzzle, names } = this.#host.store.journal;
    const named = names.get(this.#name ?? '');
    if (!named) return nothing;
    const { name, source, sequence } = named;
    const rename = (event: Event): void => {
      event.preventDefault();
      const to = this.#dialog?.querySelector('input')?.value.trim() ?? '';
      if (to === name) this.#dialog?.close();
      else this.#run(renameName(name, to), `Renamed ${name} to ${to}.`);
    };
    const remove = (): void => this.#run(deleteName(name), `Deleted ${name}: ${source}`);
    const onClose = (): void => {
      this.#name = undefined;
      this.#host.requestUpdate();
    };
    return html`<dialog aria-labelledby="name-heading" @close=${onClose}>
      <form method="dialog" class="row">
        <h2 id="name-heading" class="grow">${name}</h2>
        <button part="button">Close</button>
      </form>
      ${guard([named], () => canvasOf(pictureOfName(puzzle, sequence, lookOf(this.#host)), 520))}
      <p class="mono">${clip(source, 400)}</p>
      <p>
        <span class="mono soft"># ${analyze(puzzle, sequence).comment}</span>
        ${inWords(describeEffect(puzzle, sequence))}
      </p>
      <form class="row" @submit=${rename}>
        <input
          class="grow mono"
          type="text"
          size="8"
          aria-label="New name"
          autocapitalize="off"
          spellcheck="false"
          .value=${name}
        />
        <button part="button" class="primary">Rename</button>
        <button part="button" type="button" class="error" @click=${remove}>Delete</button>
      </form>
      <p class="error" role="alert">${this.#failure}</p>
    </dialog>`;
  }

  get #dialog(): HTMLDialogElement | null {
    return this.#host.renderRoot.querySelector('dialog');
  }

  #run(command: Command, done: string): void {
    try {
      this.#host.store.dispatch(command);
      this.#dialog?.close();
      this.#report(done);
    } catch (error) {
      this.#failure = errorInWords(error);
      this.#host.requestUpdate();
    }
  }
}
