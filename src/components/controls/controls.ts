import { html, nothing } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { printTurn } from '../../model/notation/print-turn.js';
import { randomScramble } from '../../model/notation/scramble.js';
import { FRESH_STARTS } from '../../model/store/apply.js';
import type { Change } from '../../model/store/command.js';
import type { CubeStore } from '../../model/store/cube-store.js';
import { enterPainting } from '../../model/store/paint-commands.js';
import { enterSetup, leaveMode } from '../../model/store/view-commands.js';
import { isOffered, StoreElement } from '../base/store-element.js';
import { paletteStyles } from '../drawing/css-palette.js';
import { swatchesOf } from '../drawing/swatches.js';
import { timelineOf } from '../drawing/timeline.js';
import { handleShortcut, redoShown, takeShortcuts, undoShown } from '../input/shortcuts.js';
import { Notice } from '../messages/notice.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { unseenStyles } from '../styles/unseen.js';
import { renderFaceButtons, renderMappings } from './color-buttons.js';
import { renderNameButtons } from './name-buttons.js';
import { styles } from './styles.js';
import { renderTurnButtons } from './turn-buttons.js';

const HISTORY_BUTTONS = [
  ['Undo all', 'undoAll'],
  ['Undo group', 'undoGroup'],
  ['Undo', 'undo'],
  ['Redo', 'redo'],
  ['Redo group', 'redoGroup'],
  ['Redo all', 'redoAll'],
] as const;

/**
 * History, face and turn buttons, Setup, Paint, Scramble, Reset, the 24 mappings and the named sequences.
 *
 * @tag rubik-controls
 * @csspart history - The row of history buttons, with Setup, Paint, Scramble and Reset.
 * @csspart faces - The coloured buttons.
 * @csspart mappings - The 24 mappings.
 * @csspart names - The named sequences.
 * @csspart turns - The buttons `U U' D D' …`.
 * @csspart status - The status line.
 * @csspart button - Each button.
 */
export class RubikControls extends StoreElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    paletteStyles,
    unseenStyles,
    buttonStyles,
    styles,
  ];
  static override properties: PropertyDeclarations = {
    pageKeys: { type: Boolean, attribute: 'page-keys' },
  };

  /** Takes the shortcut keys from the whole page, not only while an element has the focus. */
  declare pageKeys?: boolean;

  readonly #notice = new Notice(this);
  #filter = '';
  /** The history button that was last pressed, which may since have been disabled. */
  #pressed?: HTMLButtonElement;

  constructor() {
    super();
    takeShortcuts(this);
  }

  /** @internal */
  protected override follow(store: CubeStore, signal: AbortSignal): void {
    super.follow(store, signal);
    timelineOf(store).watch({ onBeat: () => this.#showTurn() }, signal);
    const onKey = (event: KeyboardEvent): void => {
      if (this.pageKeys) handleShortcut(event, store);
    };
    this.ownerDocument.addEventListener('keydown', onKey, { signal });
  }

  /** @internal */
  protected override storeChanged(change: Change): void {
    // A scramble that is shown belongs to the puzzle that has gone.
    if (FRESH_STARTS.includes(change.cause)) this.#notice.say('');
    super.storeChanged(change);
  }

  protected override render(): TemplateResult {
    const { store } = this;
    const { position, length, journal } = store;
    const { mode, earlierPaintings, laterPaintings } = store.work;
    const canPaint = mode === 'painting' || (isOffered(store, 'paint') && store.puzzle === '3x3x3');
    const strokes: Record<string, number> = {
      Undo: earlierPaintings.length,
      Redo: laterPaintings.length,
    };
    const canPress = (label: string): boolean =>
      mode === 'painting' ? strokes[label] > 0 : position !== (label[0] === 'U' ? 0n : length);
    const swatch = swatchesOf(this);
    const onFilter = (filter: string): void => {
      this.#filter = filter;
      this.requestUpdate();
    };
    const historyButtons = HISTORY_BUTTONS.map(
      ([label, method]) =>
        html`<button
          part="button"
          ?disabled=${!canPress(label)}
          @click=${(event: Event) => {
            this.#pressed = event.target as HTMLButtonElement;
            if (method === 'undo') undoShown(store);
            else if (method === 'redo') redoShown(store);
            else store[method]();
          }}
        >
          ${label}
        </button>`,
    );
    return html`<div class="all">
      <i class="unseen palette-watch" @transitionend=${() => this.requestUpdate()}></i>
      <div class="row history" part="history" role="group" aria-label="History" tabindex="-1">
        ${historyButtons}
        <label part="button" class="button gap">
          <input
            type="checkbox"
            .checked=${mode === 'setup'}
            @change=${() => store.dispatch(mode === 'setup' ? leaveMode() : enterSetup())}
          />
          Setup
        </label>
        <label part="button" class="button" ?hidden=${!canPaint}>
          <input
            type="checkbox"
            .checked=${mode === 'painting'}
            @change=${() => store.dispatch(mode === 'painting' ? leaveMode() : enterPainting())}
          />
          Paint
        </label>
        <button part="button" @click=${this.#scramble}>Scramble</button>
        <button part="button" @click=${this.#reset}>Reset</button>
      </div>
      <div class="panels">
        ${renderFaceButtons(store, swatch)}
        ${journal.puzzle.shape.kind === 'cube' ? renderMappings(store, swatch) : nothing}
        ${renderNameButtons(store, this.#filter, onFilter)}
      </div>
      <div class="row turns" part="turns" role="group" aria-label="Turn as held">
        ${renderTurnButtons(store)}
      </div>
      <div class="row status" part="status">
        <span class="soft"
          >Step ${position.toLocaleString('en')} of ${length.toLocaleString('en')}</span
        >
        <b class="turning"></b>
        ${this.#notice.render()}
      </div>
    </div>`;
  }

  protected override updated(): void {
    // A disabled button drops the focus, and with it the shortcut keys.
    if (this.#pressed?.disabled) this.#pressed.parentElement?.focus({ preventScroll: true });
    this.#pressed = undefined;
  }

  /** Written straight to the page: a quick run of turns shouldn't render every button for each. */
  #showTurn(): void {
    const { puzzle, motion } = timelineOf(this.store).frame;
    const line = this.shadowRoot?.querySelector('.turning');
    if (line)
      line.textContent = motion?.turn ? printTurn(puzzle, motion.turn) : motion ? 'rotating' : '';
  }

  #scramble(): void {
    const scramble = randomScramble(this.store.journal.puzzle);
    this.store.runAlg(scramble);
    this.#notice.say(`Scramble: ${scramble}`);
  }

  #reset(): void {
    this.store.reset();
    this.#notice.offerWayBack('Reset.');
  }
}
