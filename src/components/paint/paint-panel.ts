import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { BLANK, shownColors } from '../../model/workspace/painting/painting.js';
import type { Colors, Painting, Question } from '../../model/workspace/painting/painting.js';
import { printColors, readPainting } from '../../model/workspace/painting/read.js';
import { heldColors } from '../../model/core/puzzle/hold.js';
import { readFacelets, symbolsIn } from '../../model/diagnosis/read-facelets.js';
import { inWords } from '../../model/messages/message.js';
import { hasNet } from '../../model/text/facelets/read-net.js';
import { confirmStickers, repaint } from '../../model/workspace/painting/check-commands.js';
import { takeShownCube } from '../../model/workspace/store/shown-cube.js';
import {
  chooseBrush,
  dropPainting,
  startPainting,
  undoPainting,
} from '../../model/workspace/painting/commands.js';
import {
  enterPainting,
  paintingShown,
  paintFeature,
} from '../../model/workspace/painting/feature.js';
import { counted } from '../../model/messages/en/grammar.js';
import { isOffered } from '../../model/workspace/store/offers.js';
import type { StoreElement } from '../base/store-element.js';
import { facesInOrder, swatchesOf } from '../drawing/swatches.js';
import { copyText } from '../files/clipboard.js';
import { Notice } from '../messages/notice.js';
import { solveShown } from '../solver/search.js';
import { FaceEditor, howToHold } from './face-editor.js';

/** The controls of Paint. */
export class PaintPanel {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  readonly editor: FaceEditor;
  /** What is in the facelet field, for as long as the colours are those that it led to. */
  #typed?: { text: string; colors?: Colors; isWrong: boolean };

  constructor(host: StoreElement) {
    this.#host = host;
    this.#notice = new Notice(host);
    this.editor = new FaceEditor(host);
  }

  /**
   * Takes facelets or a net, typed or pasted. Bad ones leave the painting as it was. Symbols that aren't
   * colours go by the centres of the cube as it is held.
   */
  read(text: string): void {
    const { store } = this.#host;
    let isWrong = false;
    try {
      const { puzzle, hold } = store.journal;
      const { symbols, note } =
        puzzle.name === '3x3x3'
          ? readFacelets(text, { usualColors: true })
          : { symbols: hasNet(text) ? symbolsIn(puzzle, text) : [text] };
      const colors = readPainting(puzzle, symbols.join(''), hold);
      store.dispatch(startPainting({ colors, cursor: Math.max(0, colors.indexOf(BLANK)) }));
      this.#notice.say(note ? inWords(note) : '');
    } catch (error) {
      this.#notice.fail(error);
      isWrong = true;
    }
    this.#typed = { text, colors: paintFeature.of(store.work).painting?.colors, isWrong };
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
    const { painting, earlier } = paintFeature.of(store.work);
    const shown = paintingShown(store.work);
    const { puzzle } = store.journal;
    const letters = (): string => (shown ? printColors(puzzle, shownColors(shown)) : store.colors);
    const facelets = printColors(puzzle, painting?.colors ?? [])
      .replace(/\.+$/, '')
      .replace(new RegExp(`.{${puzzle.pattern.count}}(?=.)`, 'g'), '$& ');
    return html`
      <div class="row">
        <h2 class="grow">Paint</h2>
        <span class="soft" ?hidden=${!shown}>Stickers left of each colour</span>
      </div>
      ${shown ? [this.renderBrushes(shown), this.#renderApply(shown), this.editor.render(shown)] : nothing}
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
          aria-disabled=${!earlier.length}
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
          placeholder="${puzzle.stickerCount} letters${puzzle.shape.kind === 'cube' ? ', or a net' : ''}"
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
          @click=${async () => this.#notice.show(await copyText(letters))}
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
    const { puzzle } = store.journal;
    const colors = shownColors(painting);
    const left = (color: number): number => puzzle.pattern.count - count(color);
    const { faults = [] } = painting.inference ?? {};
    const count = (color: number): number => colors.filter((other) => other === color).length;
    const swatch = swatchesOf(this.#host);
    const brush = (color: number, label: string, face: unknown): TemplateResult =>
      html`<button
        part="button"
        .style=${swatch(color)}
        aria-label=${label}
        title=${label}
        aria-pressed=${paintFeature.of(store.work).brush === color}
        @click=${() => store.dispatch(chooseBrush(color))}
      >
        ${face}
      </button>`;
    return html`
      <div class="brushes" role="group" aria-label="Brush">
        ${facesInOrder(puzzle).map((color) => brush(color, `${puzzle.shape.colorNames[color]}, ${left(color)} left`, left(color)))}
        ${brush(BLANK, 'Rub out', '⌫')}
      </div>
      <div class="advice" role="status" tabindex="0">
        <ul class="error" ?hidden=${!faults.length}>
          ${faults.slice(0, painting.inference?.question ? 1 : 3).map(({ message }) => html`<li>${wording(message)}</li>`)}
        </ul>
        <p>${this.#advice(painting, count(BLANK))}</p>
      </div>
    `;
  }

  /** The answers to a question. To say that a sticker is wrong, the user paints over it. */
  renderAnswers({ slots, correction }: Question, kind = 'grow'): TemplateResult {
    const { store } = this.#host;
    // The second click of a double click would answer the next question unseen.
    const confirm = ({ detail }: MouseEvent): void =>
      void (detail < 2 && store.dispatch(confirmStickers(slots)));
    return html`<button part="button" class="primary ${kind}" @click=${confirm}>
        ${slots.length > 1 ? 'They match my cube' : 'It matches my cube'}
      </button>
      ${correction ? html`<button part="button" @click=${() => store.dispatch(repaint(correction.colors))}>No, ${correction.words}</button>` : nothing}`;
  }

  #renderApply(painting: Painting): TemplateResult {
    const canSolve = isOffered(this.#host.store.workspace, 'solve');
    const isWhole = this.#isReady(painting);
    const { question } = painting.inference ?? {};
    return html`
      <div class="row">
        ${question ? this.renderAnswers(question) : nothing}
        <button
          part="button"
          class="primary grow"
          ?hidden=${!canSolve || !!question}
          aria-disabled=${!isWhole}
          @click=${() => isWhole && this.#apply(true)}
        >
          Solve it
        </button>
        <button
          part="button"
          class=${canSolve || question ? 'grow' : 'primary grow'}
          aria-disabled=${!isWhole}
          @click=${() => isWhole && this.#apply(false)}
        >
          Apply
        </button>
      </div>
    `;
  }

  #advice(painting: Painting, blanks: number): string {
    const { puzzle } = this.#host.store.journal;
    const { question, faults = [] } = painting.inference ?? {};
    const hold = howToHold(puzzle, painting, this.editor.faceOf(painting));
    if (question) return `${hold} Paint over any ? that isn't as on your cube. ${question.reason}`;
    if (!blanks)
      return faults.length || !this.#isReady(painting)
        ? ''
        : `The cube is whole, and can be solved. ${hold}`;
    const letters = facesInOrder(puzzle).map((color) => puzzle.shape.colorLetters[color]);
    return `${counted(blanks, 'sticker')} to go. ${hold} Touch a colour, then stickers, or type ${letters.join(' ')}.`;
  }

  #apply(solve: boolean): void {
    const { store } = this.#host;
    try {
      store.dispatch(takeShownCube());
      this.#notice.say('Applied, as one step of the history.');
      if (solve) void solveShown(store);
    } catch (error) {
      this.#notice.fail(error, 'Not applied');
    }
  }
}
