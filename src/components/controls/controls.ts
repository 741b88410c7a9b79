import { html, nothing } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { printTurn } from '../../model/text/notation/print.js';
import type { Command } from '../../model/workspace/store/command.js';
import type { Change } from '../../model/workspace/store/change.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { enterSetup, leaveMode } from '../../model/workspace/store/mode-commands.js';
import { flag } from '../base/flag.js';
import { isOffered, StoreElement } from '../base/store-element.js';
import { paletteStyles } from '../drawing/css-palette.js';
import { swatchesOf } from '../drawing/swatches.js';
import { timelineOf } from '../drawing/timeline.js';
import { handleShortcut, takeShortcuts } from '../input/shortcuts.js';
import { exampleMoves } from '../messages/example.js';
import { Notice } from '../messages/notice.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { unseenStyles } from '../styles/unseen.js';
import { renderFaceButtons, renderMappings } from './color-buttons.js';
import { HistoryBar } from './history-bar.js';
import type { InnerLayers } from './inner-layers.js';
import type { NameLibrary } from './name-library.js';
import type { PlaybackBar } from './playback-bar.js';
import { styles } from './styles.js';
import { renderTurnButtons } from './turn-buttons.js';
import { featureNamed } from '../../model/workspace/store/feature.js';
import { changesJournal } from '../../model/workspace/store/change.js';

/** It keeps the playback bar's place, so that a first turn doesn't move the buttons from under a finger. */
const NO_PLAYBACK = html`<input class="playback" type="range" value="0" disabled inert />`;

/**
 * History and playback, face and turn buttons, Setup, Paint, Scramble, Reset, the mappings and the named sequences.
 *
 * @tag rubik-controls
 * @csspart history - The row of history buttons, with playback, Setup, Paint, Scramble and Reset.
 * @csspart scrubber - The slider over the history.
 * @csspart faces - The coloured buttons.
 * @csspart mappings - The mappings.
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
    pageKeys: { type: Boolean, converter: flag, attribute: 'page-keys' },
  };

  /** Takes the shortcut keys from the whole page, not only while an element has the focus. */
  pageKeys?: boolean = false;

  readonly #notice = new Notice(this);
  readonly #history = new HistoryBar(this);
  #playback?: PlaybackBar;
  #library?: NameLibrary;
  #inner?: InnerLayers;
  /** Where the scramble that is shown ends in the history. */
  #scrambled = 0n;

  constructor() {
    super();
    takeShortcuts(this);
  }

  /** @internal */
  protected override follow(store: CubeStore, signal: AbortSignal): void {
    super.follow(store, signal);
    timelineOf(store).watch({ onBeat: () => this.#showTurn() }, signal);
    const onKey = (event: KeyboardEvent): void => {
      if (this.pageKeys && !this.closest('[inert]')) handleShortcut(event, store);
    };
    this.ownerDocument.addEventListener('keydown', onKey, { signal });
  }

  /** @internal */
  protected override storeChanged(change: Change): void {
    const isStale = this.#scrambled
      ? this.store.position < this.#scrambled
      : changesJournal(change);
    if (isStale || change.startedAfresh) {
      this.#notice.say('');
      this.#scrambled = 0n;
    }
    super.storeChanged(change);
  }

  protected override willUpdate(): void {
    this.#loadParts().catch(
      () =>
        this.#notice.isShown ||
        this.#notice.fail('Some buttons could not be fetched. Reload the page.'),
    );
  }

  protected override render(): TemplateResult {
    const { store } = this;
    const { position, length } = store;
    const { mode } = store.work;
    const canPaint = mode === 'painting' || isOffered(store, 'paint');
    const enterPainting = canPaint && featureNamed('painting')?.rules.mode?.enter;
    const swatch = swatchesOf(this);
    const toggle = (label: string, own: string, enter: () => Command): TemplateResult =>
      html`<label part="button" class="button">
        <input
          type="checkbox"
          .checked=${mode === own}
          @change=${() => store.dispatch(mode === own ? leaveMode() : enter())}
        />
        ${label}
      </label>`;
    return html`<div class="all">
      <i class="unseen palette-watch" @transitionend=${() => this.requestUpdate()}></i>
      <div class="row history" part="history">
        ${this.#history.render()} ${this.#playback?.render() ?? NO_PLAYBACK}
        <div class="group">
          ${toggle('Setup', 'setup', enterSetup)}
          ${enterPainting ? toggle('Paint', 'painting', enterPainting) : nothing}
          <button part="button" @click=${this.#scramble}>Scramble</button>
          <button part="button" @click=${this.#reset}>Reset</button>
        </div>
      </div>
      <div class="row status" part="status">
        <span class="soft"
          >Step ${position.toLocaleString('en')} of ${length.toLocaleString('en')}</span
        >
        <b class="turning"></b>
        ${this.#notice.render()}
      </div>
      <div class="row panels">
        <div class="turning-buttons">
          ${renderFaceButtons(store, swatch)}
          <div class="turns" part="turns" role="group" aria-label="Turn as held">
            ${renderTurnButtons(store)}
          </div>
        </div>
        ${renderMappings(store, swatch, (mapping) => this.#library?.previewMapping(mapping))}
        <fieldset class="names" part="names" tabindex="-1">
          <legend class="soft">Named sequences</legend>
          ${store.journal.names.size ? this.#library?.render() : this.#renderNoNames()}
        </fieldset>
      </div>
      ${store.journal.puzzle.size > 3 ? this.#inner?.render() : nothing}
    </div>`;
  }

  #renderNoNames(): TemplateResult {
    const { store } = this;
    const example = `sexy: ${exampleMoves(store.journal.puzzle)}`;
    const tryIt = (): void => {
      // The button goes, and would take the focus with it.
      this.renderRoot.querySelector<HTMLElement>('.names')?.focus();
      store.runRbk(example);
    };
    return html`<p class="empty">
      Give some turns a name, see what they do to the pieces, and play them under any mapping.<br />Run
      <b>${example}</b>, or
      <button part="button" @click=${tryIt}>Try it</button>
    </p>`;
  }

  async #loadParts(): Promise<void> {
    const { names, history, puzzle } = this.store.journal;
    if (names.size && !this.#library) {
      const { NameLibrary } = await import('./name-library.js');
      this.#library ??= new NameLibrary(this, this.#notice);
    } else if (history.length && !this.#playback) {
      const { PlaybackBar } = await import('./playback-bar.js');
      this.#playback ??= new PlaybackBar(this);
    } else if (puzzle.size > 3 && !this.#inner) {
      const { InnerLayers } = await import('./inner-layers.js');
      this.#inner ??= new InnerLayers(this);
    } else return;
    this.requestUpdate();
  }

  /** Written straight to the page: a quick run of turns shouldn't render every button for each. */
  #showTurn(): void {
    const { puzzle, motion } = timelineOf(this.store).frame;
    const line = this.shadowRoot?.querySelector('.turning');
    if (line)
      line.textContent = motion?.turn ? printTurn(puzzle, motion.turn) : motion ? 'rotating' : '';
  }

  async #scramble(): Promise<void> {
    const { turnScramble } = await import('../../model/text/notation/scramble.js');
    const scramble = turnScramble(this.store.journal.puzzle);
    this.store.runAlg(scramble);
    this.#scrambled = this.store.position;
    this.#notice.say(`Scramble: ${scramble}`);
  }

  #reset(): void {
    this.store.reset();
    this.#notice.offerWayBack('Reset.');
  }
}
