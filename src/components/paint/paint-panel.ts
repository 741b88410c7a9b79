import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { BLANK, shownColors } from '../../model/paint/painting.js';
import type { Colors, Painting } from '../../model/paint/painting.js';
import { printColors, readPainting } from '../../model/paint/read.js';
import { heldColors } from '../../model/puzzle/hold.js';
import { CUBE } from '../../model/solver/cubie.js';
import { readFacelets } from '../../model/solver/read-facelets.js';
import { hasNet } from '../../model/solver/read-net.js';
import {
  applyPainting,
  chooseBrush,
  dropPainting,
  enterPainting,
  startPainting,
  undoPainting,
} from '../../model/store/paint-commands.js';
import { paintingShown } from '../../model/store/workspace.js';
import { counted } from '../../model/text/counted.js';
import { isOffered } from '../base/store-element.js';
import type { StoreElement } from '../base/store-element.js';
import { facesInOrder, swatchesOf } from '../drawing/swatches.js';
import { copyText } from '../files/clipboard.js';
import { Notice } from '../messages/notice.js';
import { solveShown } from '../solver/search.js';

const { colorNames, faceNames } = CUBE.shape;

/** The controls of Paint. */
export class PaintPanel {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  /** What is in the facelet field, for as long as the colours are those that it led to. */
  #typed?: { text: string; colors?: Colors; isWrong: boolean };

  constructor(host: StoreElement) {
    this.#host = host;
    this.#notice = new Notice(host);
  }

  /**
   * Takes facelets or a net, typed or pasted. Bad ones leave the painting as it was. Symbols that aren't
   * colours go by the centres of the cube as it is held.
   */
  read(text: string): void {
    const { store } = this.#host;
    let isWrong = false;
    try {
      const { symbols, note = '' } = readFacelets(text, { usualColors: true });
      const colors = readPainting(symbols.join(''), store.journal.hold);
      store.dispatch(startPainting({ colors, cursor: Math.max(0, colors.indexOf(BLANK)) }));
      this.#notice.say(note);
    } catch (error) {
      this.#notice.fail(error);
      isWrong = true;
    }
    this.#typed = { text, colors: store.work.painting?.colors, isWrong };
  }

  /** The field would drop a net's line breaks. It shows the facelets that were read in its place. */
  #onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!hasNet(text)) return;
    event.preventDefault();
    this.read(text);
    if (!this.#typed?.isWrong) this.#typed = undefined;
  }

  /** Whether a painting is whole, and is not an older one than the facelet field was meant to give. */
  #isReady(painting: Painting): boolean {
    const isStale = this.#typed?.isWrong && this.#typed.colors === painting.colors;
    return !isStale && !shownColors(painting).includes(BLANK);
  }

  render(): TemplateResult {
    const { store } = this.#host;
    const { painting, earlierPaintings } = store.work;
    const shown = paintingShown(store.work);
    const letters = (): string => (shown ? printColors(shownColors(shown)) : store.colors);
    const facelets = printColors(painting?.colors ?? [])
      .replace(/\.+$/, '')
      .replace(/.{9}(?=.)/g, '$& ');
    return html`
      <div class="row">
        <h2 class="grow">Paint</h2>
        <span class="soft" ?hidden=${!shown}>Stickers left of each colour</span>
      </div>
      ${shown ? [this.renderBrushes(shown), this.#renderApply(shown)] : nothing}
      <div class="row">
        ${
          painting && !shown
            ? html`<button
                part="button"
                class="primary"
                @click=${() => store.dispatch(enterPainting())}
              >
                Go on painting
              </button>`
            : nothing
        }
        <button part="button" @click=${() => store.dispatch(startPainting())}>From blank</button>
        <button
          part="button"
          @click=${() => store.dispatch(startPainting({ colors: heldColors(store.journal) }))}
        >
          From this cube
        </button>
        <button
          part="button"
          aria-label="Undo painting"
          aria-disabled=${!earlierPaintings.length}
          @click=${() => store.dispatch(undoPainting())}
        >
          Undo
        </button>
        <button part="button" ?hidden=${!painting} @click=${() => store.dispatch(dropPainting())}>
          Drop
        </button>
      </div>
      <div class="row">
        <input
          class="grow mono"
          type="text"
          size="10"
          aria-label="Facelets"
          placeholder="54 letters, or a net"
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          .value=${this.#typed && this.#typed.colors === painting?.colors ? this.#typed.text : facelets}
          @paste=${(event: ClipboardEvent) => this.#onPaste(event)}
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
      ${this.renderNotice()}
    `;
  }

  /** What was last done, or went wrong. */
  renderNotice(): TemplateResult {
    return html`<div class="row">${this.#notice.render()}</div>`;
  }

  /** The brushes, what to do next, and what is wrong. */
  renderBrushes(
    painting: Painting,
    wording = (message: string): string => message,
  ): TemplateResult {
    const { store } = this.#host;
    const colors = shownColors(painting);
    const { faults = [] } = painting.inference ?? {};
    const count = (color: number): number => colors.filter((other) => other === color).length;
    const swatch = swatchesOf(this.#host);
    const brush = (color: number, label: string, face: unknown): TemplateResult =>
      html`<button
        part="button"
        .style=${swatch(color)}
        aria-label=${label}
        title=${label}
        aria-pressed=${store.workspace.brush === color}
        @click=${() => store.dispatch(chooseBrush(color))}
      >
        ${face}
      </button>`;
    return html`
      <div class="brushes" role="group" aria-label="Brush">
        ${facesInOrder(CUBE).map((color) => brush(color, `${colorNames[color]}, ${9 - count(color)} left`, 9 - count(color)))}
        ${brush(BLANK, 'Rub out', '⌫')}
      </div>
      <div class="advice" role="status" tabindex=${faults.length ? 0 : -1}>
        <ul class="error" ?hidden=${!faults.length}>
          ${faults.slice(0, 3).map(({ message }) => html`<li>${wording(message)}</li>`)}
        </ul>
        <p class="soft">${this.#advice(painting, count(BLANK))}</p>
      </div>
    `;
  }

  #renderApply(painting: Painting): TemplateResult {
    const canSolve = isOffered(this.#host.store, 'solve');
    const isWhole = this.#isReady(painting);
    return html`
      <div class="row">
        <button
          part="button"
          class="primary grow"
          ?hidden=${!canSolve}
          aria-disabled=${!isWhole}
          @click=${() => isWhole && this.#apply(true)}
        >
          Solve it
        </button>
        <button
          part="button"
          class=${canSolve ? 'grow' : 'primary grow'}
          aria-disabled=${!isWhole}
          @click=${() => isWhole && this.#apply(false)}
        >
          Apply
        </button>
      </div>
    `;
  }

  #advice(painting: Painting, blanks: number): string {
    const { cursor, doubtful, inference } = painting;
    if (doubtful.length)
      return `Check the ${counted(doubtful.length, 'sticker')} marked ? against your cube.`;
    if (!blanks)
      return inference?.faults.length || !this.#isReady(painting)
        ? ''
        : 'The cube is whole, and can be solved.';
    const face = CUBE.faceOf(cursor);
    const centerOf = (face: number): string =>
      colorNames[shownColors(painting)[9 * face + 4]] ?? faceNames[face];
    const above = CUBE.solid.neighbor(face, 0);
    const reading = `look at the ${centerOf(face)} centre with ${centerOf(above)} above it, and read row by row`;
    return `${counted(blanks, 'sticker')} to go. Choose a colour and touch the stickers, or type w g r b o y: ${reading}.`;
  }

  #apply(solve: boolean): void {
    const { store } = this.#host;
    try {
      store.dispatch(applyPainting());
      this.#notice.say('Applied, as one step of the history.');
      if (solve) void solveShown(store);
    } catch (error) {
      this.#notice.fail(error, 'Not applied');
    }
  }
}
