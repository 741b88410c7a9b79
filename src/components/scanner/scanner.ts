import { html, nothing } from 'lit';
import type { CSSResultGroup, TemplateResult } from 'lit';
import { readPainting } from '../../model/paint/read.js';
import type { Scan } from '../../model/scan/read-cube.js';
import type { Change } from '../../model/store/command.js';
import type { CubeStore } from '../../model/store/cube-store.js';
import { fillIn } from '../../model/store/fill-in.js';
import { startPainting } from '../../model/store/paint-commands.js';
import { leaveMode } from '../../model/store/view-commands.js';
import { paintingShown } from '../../model/store/workspace.js';
import { StoreElement } from '../base/store-element.js';
import { Visibility } from '../base/visibility.js';
import { paletteStyles } from '../drawing/css-palette.js';
import { swatchesOf } from '../drawing/swatches.js';
import { fileDrop } from '../files/open-file.js';
import { isFree, takeShortcuts } from '../input/shortcuts.js';
import { Notice } from '../messages/notice.js';
import { PaintPanel } from '../paint/paint-panel.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { panelStyles, reveal } from '../styles/panel.js';
import { Album } from './album.js';
import { Camera } from './camera.js';
import { renderCamera, renderGridEditor, renderShots } from './pictures.js';
import { styles } from './styles.js';

/**
 * Takes in a real 3x3x3: from photos, from the camera, or painted on the views of its store. No picture
 * leaves the device. The scanner is fetched with the first picture.
 *
 * @tag rubik-scanner
 * @csspart button - Each button.
 */
export class RubikScanner extends StoreElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    paletteStyles,
    buttonStyles,
    formStyles,
    panelStyles,
    styles,
  ];

  /** @internal */
  override readonly job = 'paint';
  readonly #notice = new Notice(this);
  readonly #update = (): void => this.requestUpdate();
  readonly #album = new Album(this.#notice, this.#update, (scan) => void this.#take(scan));
  readonly #camera: Camera = new Camera(this.#notice, () => {
    // A retake that is given up must not cost the picture later.
    if (!this.#camera.video) this.#album.replacing = undefined;
    this.#update();
  });
  readonly #panel = new PaintPanel(this);
  #wasPainting = false;
  readonly #visibility = new Visibility(this, () => this.#visibility.seen || this.#camera.stop());

  constructor() {
    super();
    takeShortcuts(this);
    const drop = fileDrop((files) => void this.#album.addFiles(files));
    for (const type of ['dragover', 'drop']) this.addEventListener(type, drop, true);
  }

  /** @internal */
  protected override follow(store: CubeStore, signal: AbortSignal): void {
    super.follow(store, signal);
    this.ownerDocument.addEventListener('paste', (event) => this.#onPaste(event), { signal });
    this.ownerDocument.addEventListener('keydown', (event) => this.#onKey(event), { signal });
    signal.addEventListener('abort', () => {
      this.#camera.stop();
      if (paintingShown(store.work)) store.dispatch(leaveMode());
    });
    store.dispatch(fillIn());
  }

  /** @internal */
  protected override storeChanged(change: Change): void {
    this.store.dispatch(fillIn());
    super.storeChanged(change);
  }

  protected override render(): TemplateResult {
    if (this.store.puzzle !== '3x3x3')
      return html`<p>Scanning and painting are for the 3x3x3 only.</p>`;
    const album = this.#album;
    const { video } = this.#camera;
    return html`
      <div class="row">
        <button
          part="button"
          class=${album.shots.length || video ? 'grow' : 'primary grow'}
          @click=${() => this.#pickFiles()}
        >
          Choose photos
        </button>
        <button
          part="button"
          class="grow"
          @click=${() => (video ? this.#camera.stop() : this.#startCamera())}
        >
          ${video ? 'Stop camera' : 'Use camera'}
        </button>
        <button part="button" ?hidden=${!album.shots.length} @click=${() => album.remove()}>
          Clear
        </button>
        <input
          type="file"
          accept="image/*"
          multiple
          hidden
          @change=${this.#onFiles}
          @cancel=${() => (album.replacing = undefined)}
        />
      </div>
      ${
        album.shots.length || video || album.isBusy
          ? renderShots(album, swatchesOf(this), (index) =>
              this.#choose(album.chosen === index ? undefined : index),
            )
          : html`<p class="soft">
              One picture of each face, in any order and any way up. You can also drop or paste them
              here. They stay on this device.
            </p>`
      }
      <div class="row">${this.#notice.render()}</div>
      ${video ? renderCamera(this.#camera, () => this.#capture()) : nothing}
      ${album.chosen === undefined || video ? nothing : this.#renderChosen(album.chosen)}
      <hr />
      ${this.#panel.render()}
    `;
  }

  protected override updated(): void {
    const isPainting = this.store.work.mode === 'painting';
    if (isPainting && !this.#wasPainting) reveal(this);
    this.#wasPainting = isPainting;
    const isDone = this.#album.isFull || this.store.puzzle !== '3x3x3';
    if (this.#camera.video && isDone) this.#camera.stop();
  }

  #renderChosen(index: number): TemplateResult {
    const album = this.#album;
    const useGrid = (): void => {
      void album.useGrid();
      this.#choose(undefined);
    };
    return html`${renderGridEditor(album)}
      <div class="row chosen">
        <button part="button" class="primary grow" @click=${useGrid}>Use this grid</button>
        <button part="button" title="With the camera" @click=${() => this.#startCamera(index)}>
          Retake
        </button>
        <button part="button" title="With another photo" @click=${() => this.#pickFiles(index)}>
          Replace
        </button>
        <button part="button" @click=${() => album.remove(index)}>Remove</button>
      </div>`;
  }

  #choose(index: number | undefined): void {
    this.#album.chosen = index;
    if (this.#camera.video) this.#album.replacing = index;
    this.requestUpdate();
    if (index !== undefined)
      void this.updateComplete.then(() =>
        this.renderRoot.querySelector('.chosen')?.scrollIntoView({ block: 'nearest' }),
      );
  }

  #pickFiles(replacing?: number): void {
    this.#album.replacing = replacing;
    this.renderRoot.querySelector<HTMLElement>('[type=file]')?.click();
  }

  #onFiles(event: Event): void {
    const input = event.target as HTMLInputElement;
    void this.#album.addFiles([...(input.files ?? [])]);
    input.value = '';
  }

  async #startCamera(replacing?: number): Promise<void> {
    this.#album.replacing = replacing;
    if (this.#album.isFull)
      return this.#notice.say('There are six pictures. Open one to retake it, or clear them.');
    void this.#camera.start();
    await this.#focus('.live');
  }

  #capture(): void {
    const frame = this.#camera.frame();
    if (frame) void this.#album.addFrame(frame);
  }

  async #take({ colors, uncertain }: Scan): Promise<void> {
    if (this.store.puzzle !== '3x3x3' || !this.isConnected) return;
    this.#album.chosen = undefined;
    this.store.dispatch(startPainting({ colors: readPainting(colors), doubtful: uncertain }));
    if (this.#visibility.seen) await this.#focus('.primary:not([hidden])');
  }

  async #focus(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  /** Whether an event is for this element: it is in sight, and nothing else on the page has the focus. */
  #isMine(event: Event): boolean {
    const path = event.composedPath();
    const isNobodys =
      path[0] === this.ownerDocument.body ||
      path.some((node) => node instanceof Element && node.localName === 'summary');
    return this.#visibility.seen && !event.defaultPrevented && (isNobodys || path.includes(this));
  }

  #onPaste(event: ClipboardEvent): void {
    const files = [...(event.clipboardData?.files ?? [])];
    if (!this.#isMine(event) || this.store.puzzle !== '3x3x3') return;
    if (files.length) void this.#album.addFiles(files);
    else if (event.composedPath()[0] instanceof HTMLInputElement) return;
    else this.#panel.read(event.clipboardData?.getData('text') ?? '');
    event.preventDefault();
  }

  /** Space works a focused button by itself. */
  #onKey(event: KeyboardEvent): void {
    const isCapture =
      event.key === ' ' && this.#camera.video && event.target === this.ownerDocument.body;
    if (!isCapture || !isFree(event) || !this.#isMine(event)) return;
    event.preventDefault();
    this.#capture();
  }
}
