import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { BLANK, NO_COLORS, printColors } from '../../model/paint/read.js';
import { heldColors } from '../../model/puzzle/hold.js';
import { counted } from '../../model/text/counted.js';
import { CUBE } from '../../model/solver/cubie.js';
import { copyText } from '../files/clipboard.js';
import { Notice } from '../messages/notice.js';
import type { StoreElement } from '../base/store-element.js';
import { facesInOrder, swatchesOf } from '../drawing/swatches.js';
import type { Paint } from './paint.js';

const { colorNames, faceNames } = CUBE.shape;

/** The controls of Paint. */
export class PaintPanel {
  readonly #host: StoreElement;
  readonly #paint: Paint;
  readonly #notice: Notice;
  /** What is in the facelet field, for as long as the draft is the one that it led to. */
  #typed?: { text: string; painting?: string; isWrong: boolean };

  constructor(host: StoreElement, paint: Paint) {
    this.#host = host;
    this.#paint = paint;
    this.#notice = new Notice(host);
  }

  /** Takes facelets that were typed or pasted. Bad ones leave the draft as it was. */
  read(text: string): void {
    let isWrong = false;
    try {
      this.#paint.read(text);
      this.#notice.say('');
    } catch (error) {
      this.#notice.fail(error);
      isWrong = true;
    }
    this.#typed = { text, painting: this.#host.store.view.painting, isWrong };
  }

  /** Whether the draft is whole, and is not an older one than the facelet field was meant to give. */
  get #isReady(): boolean {
    const isStale = this.#typed?.isWrong && this.#typed.painting === this.#host.store.view.painting;
    return !isStale && !this.#paint.inference.colors.includes(BLANK);
  }

  render(): TemplateResult {
    const { store } = this.#host;
    const { easel, painting } = store.view;
    const paint = this.#paint;
    const letters = (): string =>
      painting === undefined ? store.colors : printColors(paint.inference.colors);
    const shown =
      painting
        ?.toLowerCase()
        .replace(/\.+$/, '')
        .replace(/.{9}(?=.)/g, '$& ') ?? '';
    return html`
      <div class="row">
        <h2 class="grow">Paint</h2>
        <span class="soft" ?hidden=${!easel}>Stickers left of each colour</span>
      </div>
      ${easel ? this.#renderEasel() : nothing}
      <div class="row">
        ${
          !easel && painting !== undefined
            ? html`<button part="button" class="primary" @click=${() => paint.show()}>
                Go on painting
              </button>`
            : nothing
        }
        <button part="button" @click=${() => paint.start(NO_COLORS)}>From blank</button>
        <button part="button" @click=${() => paint.start(heldColors(store.journal))}>
          From this cube
        </button>
        <button
          part="button"
          aria-label="Undo painting"
          aria-disabled=${!paint.canUndo}
          @click=${() => paint.undo()}
        >
          Undo
        </button>
        <button part="button" ?hidden=${painting === undefined} @click=${() => paint.drop()}>
          Drop
        </button>
      </div>
      <div class="row">
        <input
          class="grow mono"
          type="text"
          size="10"
          aria-label="Facelets"
          placeholder="Type or paste 54 letters"
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          .value=${this.#typed && this.#typed.painting === painting ? this.#typed.text : shown}
          @input=${(event: Event) => this.read((event.target as HTMLInputElement).value)}
        />
        <button
          part="button"
          aria-label="Copy facelets"
          @click=${() => copyText(letters, this.#notice)}
        >
          Copy
        </button>
      </div>
      <div class="row">${this.#notice.render()}</div>
    `;
  }

  #renderEasel(): TemplateResult {
    const paint = this.#paint;
    const { colors, faults } = paint.inference;
    const count = (color: number): number => colors.filter((other) => other === color).length;
    const swatch = swatchesOf(this.#host);
    const brush = (color: number, label: string, face: unknown): TemplateResult =>
      html`<button
        part="button"
        style=${swatch(color)}
        aria-label=${label}
        title=${label}
        aria-pressed=${paint.brush === color}
        @click=${() => {
          paint.brush = color;
          paint.show();
        }}
      >
        ${face}
      </button>`;
    const { canSolve } = this.#host.store.view;
    const isWhole = this.#isReady;
    return html`
      <div class="brushes" role="group" aria-label="Brush">
        ${facesInOrder(CUBE).map((color) => brush(color, `${colorNames[color]}, ${9 - count(color)} left`, 9 - count(color)))}
        ${brush(BLANK, 'Rub out', '⌫')}
      </div>
      <p class="soft" role="status">${this.#advice(count(BLANK))}</p>
      <ul class="error" ?hidden=${!faults.length}>
        ${faults.slice(0, 3).map(({ message }) => html`<li>${message}</li>`)}
      </ul>
      <div class="row">
        <button
          part="button"
          class="primary grow"
          ?hidden=${!canSolve}
          aria-disabled=${!isWhole}
          @click=${() => this.#apply(true)}
        >
          Solve it
        </button>
        <button
          part="button"
          class=${canSolve ? 'grow' : 'primary grow'}
          aria-disabled=${!isWhole}
          @click=${() => this.#apply(false)}
        >
          Apply
        </button>
      </div>
    `;
  }

  #advice(blanks: number): string {
    const { cursor, doubtful, inference } = this.#paint;
    if (doubtful.length)
      return `Check the ${counted(doubtful.length, 'sticker')} marked ? against your cube.`;
    if (!blanks)
      return inference.faults.length || !this.#isReady
        ? ''
        : 'The cube is whole, and can be solved.';
    const face = CUBE.faceOf(cursor);
    const centerOf = (face: number): string =>
      colorNames[inference.colors[9 * face + 4]] ?? faceNames[face];
    const above = CUBE.solid.neighbor(face, 0);
    return `${counted(blanks, 'sticker')} to go. Click or drag on the net, or type w g r b o y: look at the ${centerOf(face)} centre with ${centerOf(above)} above it, and read row by row.`;
  }

  #apply(solve: boolean): void {
    const { faults } = this.#paint.inference;
    if (!this.#isReady) return;
    try {
      this.#paint.apply();
      this.#notice.say('Applied, as one step of the history.');
      if (solve) this.#host.store.view.dispatchEvent(new Event('solve'));
    } catch (error) {
      this.#notice.fail(faults[0]?.message ?? error, 'Not applied');
    }
  }
}
