import { html, nothing } from 'lit';
import type { ReactiveController, TemplateResult } from 'lit';
import { readPainting } from '../../model/workspace/painting/read.js';
import { SIZES } from '../../model/scan/grid.js';
import type { Verdict } from '../../model/scan/read-cube.js';
import { startPainting } from '../../model/workspace/painting/commands.js';
import type { StoreElement } from '../base/store-element.js';
import { Visibility } from '../base/visibility.js';
import { swatchesOf } from '../drawing/swatches.js';
import { fileDrop } from '../files/open-file.js';
import { isFree } from '../input/shortcuts.js';
import { Notice } from '../messages/notice.js';
import { Album } from './album.js';
import { Camera } from './camera.js';
import { renderCamera, renderGridEditor, renderShots } from './pictures.js';

/** Takes in pictures of a cube, from files or the camera. With the sixth, it starts a painting. */
export class PhotoPanel implements ReactiveController {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  readonly #album: Album;
  readonly #camera: Camera;
  readonly #visibility: Visibility;
  readonly #onText: (text: string) => void;
  #listening?: AbortController;

  /** @param onText Takes text that is pasted where pictures could be. */
  constructor(host: StoreElement, onText: (text: string) => void) {
    const update = (): void => host.requestUpdate();
    this.#host = host;
    this.#onText = onText;
    this.#notice = new Notice(host);
    this.#album = new Album(this.#notice, update, (scan) => void this.#take(scan));
    this.#camera = new Camera(this.#notice, () => {
      // A retake that is given up must not cost the picture later.
      if (!this.#camera.video) this.#album.replacing = undefined;
      update();
    });
    this.#visibility = new Visibility(host, () => this.#visibility.seen || this.#camera.stop());
    const drop = fileDrop((files) => void this.#album.addFiles(files));
    for (const type of ['dragover', 'drop']) host.addEventListener(type, drop, true);
    host.addController(this);
  }

  /** Whether it has pictures or the camera to show. */
  get isInUse(): boolean {
    return !!(this.#album.shots.length || this.#camera.video || this.#album.isBusy);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const page = this.#host.ownerDocument;
    page.addEventListener('paste', (event) => this.#onPaste(event), { signal });
    page.addEventListener('keydown', (event) => this.#onKey(event), { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#camera.stop();
  }

  hostUpdated(): void {
    if (this.#camera.video && this.#album.isFull) this.#camera.stop();
  }

  stopCamera(): void {
    this.#camera.stop();
  }

  clear(): void {
    if (this.#album.shots.length) void this.#album.remove();
  }

  render(): TemplateResult {
    const album = this.#album;
    const { video } = this.#camera;
    const { mirrored } = album;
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
          @change=${(event: Event) => this.#onFiles(event)}
          @cancel=${() => (album.replacing = undefined)}
        />
      </div>
      ${
        this.isInUse
          ? renderShots(album, swatchesOf(this.#host), (index) =>
              this.#choose(album.chosen === index ? undefined : index),
            )
          : html`<p class="soft">
              One picture of each face of a cube of size 2 to 7, in any order and any way up. You
              can also drop or paste them here. They stay on this device.
            </p>`
      }
      <div class="row">${this.#notice.render()}</div>
      ${
        mirrored
          ? html`<div class="row even">
              <button part="button" @click=${() => album.unmirror()}>
                The pictures are mirrored
              </button>
              <button part="button" @click=${() => this.#take(mirrored)}>
                My cube is like that
              </button>
            </div>`
          : nothing
      }
      ${video ? renderCamera(this.#camera, () => this.#capture()) : nothing}
      ${album.chosen === undefined || video ? nothing : this.#renderChosen(album.chosen)}
    `;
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
        <select
          aria-label="Stickers in a row"
          @change=${({ target }: Event) => album.resize(+(target as HTMLSelectElement).value)}
        >
          ${SIZES.map((size) => html`<option value=${size} .selected=${size === album.shots[index]?.size}>${size}×${size}</option>`)}
        </select>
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
    this.#host.requestUpdate();
    if (index !== undefined)
      void this.#host.updateComplete.then(() =>
        this.#host.renderRoot.querySelector('.chosen')?.scrollIntoView({ block: 'nearest' }),
      );
  }

  #pickFiles(replacing?: number): void {
    this.#album.replacing = replacing;
    this.#host.renderRoot.querySelector<HTMLElement>('[type=file]')?.click();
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

  async #take({ scan, rivals, doubts, exchanged }: Verdict): Promise<void> {
    const { store } = this.#host;
    if (!this.#host.isConnected) return;
    this.#album.chosen = this.#album.mirrored = undefined;
    store.puzzle = scan.puzzle;
    const { puzzle } = store.journal;
    const cubes = [scan.colors, ...rivals].map((colors) => readPainting(puzzle, colors));
    store.dispatch(
      startPainting(
        exchanged
          ? { colors: cubes[0], exchanged, scan: { cubes: [], doubts: [] } }
          : { colors: cubes[0], doubtful: scan.uncertain, scan: { cubes, doubts } },
      ),
    );
    this.#notice.say('');
    if (this.#visibility.seen) await this.#focus('.primary:not([hidden])');
  }

  async #focus(selector: string): Promise<void> {
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  /** Whether an event is for this element: it is in sight, and nothing else on the page has the focus. */
  #isMine(event: Event): boolean {
    const path = event.composedPath();
    const isNobodys =
      path[0] === this.#host.ownerDocument.body ||
      path.some((node) => node instanceof Element && node.localName === 'summary');
    return (
      this.#visibility.seen && !event.defaultPrevented && (isNobodys || path.includes(this.#host))
    );
  }

  #onPaste(event: ClipboardEvent): void {
    const files = [...(event.clipboardData?.files ?? [])];
    if (!this.#isMine(event)) return;
    if (files.length) void this.#album.addFiles(files);
    else if (event.composedPath()[0] instanceof HTMLInputElement) return;
    else this.#onText(event.clipboardData?.getData('text') ?? '');
    event.preventDefault();
  }

  /** Space works a focused button by itself. */
  #onKey(event: KeyboardEvent): void {
    const isCapture =
      event.key === ' ' && this.#camera.video && event.target === this.#host.ownerDocument.body;
    if (!isCapture || !isFree(event) || !this.#isMine(event)) return;
    event.preventDefault();
    this.#capture();
  }
}
