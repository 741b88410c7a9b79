import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { animationOf, animationOfName } from '../../model/pictures/export/animation.js';
import type { EmbeddedView } from '../../model/journal/embed.js';
import { writeSvg } from '../../model/pictures/scene/svg.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { journalShown, standInOf } from '../../model/workspace/store/shown-cube.js';
import { elementsOf, isOffered } from '../base/store-element.js';
import type { StoreElement } from '../base/store-element.js';
import { canvasOf } from '../drawing/canvas-of.js';
import { CanvasView } from '../drawing/canvas-view.js';
import { download, fileName } from '../files/download.js';
import { Notice } from '../messages/notice.js';

type View = CanvasView & EmbeddedView;

const VIEW_NAMES: Record<string, string> = {
  'rubik-net': 'Net',
  'rubik-3d': '3D view',
  'rubik-iso-views': 'Isometric pair',
};
const PNG_WIDTH = 1600;

/** The views on the page: the net, the isometric pair, then the 3D view. */
export const viewsOf = (store: CubeStore): View[] =>
  elementsOf(store)
    .filter((element) => element instanceof CanvasView)
    .sort((a, b) => b.localName.localeCompare(a.localName));

const nameOf = ({ view, localName }: View): string =>
  view === 'last-layer' ? 'Last layer' : VIEW_NAMES[localName];

const extension = (view: View, kind: string): string =>
  `${nameOf(view).split(' ')[0]}.${kind}`.toLowerCase();

/** The part of Share that saves a view, still or in motion, and prints the names. */
export class SavePictures {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  /** The name that a GIF plays. Without one it plays the history. */
  #name = '';
  #making?: { readonly controller: AbortController; readonly button: HTMLElement; done: number };

  constructor(host: StoreElement) {
    this.#host = host;
    this.#notice = new Notice(host);
  }

  dismiss(): void {
    this.#making?.controller.abort();
    this.#notice.dismiss();
  }

  render(): TemplateResult | typeof nothing {
    const { store } = this.#host;
    const views = viewsOf(store);
    if (!views.length) return nothing;
    const { names } = store.journal;
    if (!names.has(this.#name)) this.#name = '';
    const onChoice = (event: Event): void =>
      void (this.#name = (event.target as HTMLSelectElement).value);
    return html`
      <h3>Save a picture</h3>
      ${views.map((view) => this.#renderView(view))}
      <label class="row" ?hidden=${!names.size}>
        A GIF plays
        <select class="grow" @change=${onChoice}>
          <option value="" .selected=${!this.#name}>the moves so far</option>
          ${Array.from(names.keys(), (name) => html`<option .selected=${name === this.#name}>${name}</option>`)}
        </select>
      </label>
      <div class="outcome">
        <div class="row" ?hidden=${!this.#making}>
          <progress
            class="grow"
            aria-label="Drawing the GIF"
            .value=${this.#making?.done ?? 0}
          ></progress>
          <button part="button" @click=${() => this.#stop()}>Stop</button>
        </div>
        <div class="row">${this.#notice.render()}</div>
      </div>
      <div class="row" ?hidden=${!isOffered(store, 'print')}>
        <span class="grow">A sheet of your names${names.size ? '' : ', once you have some'}</span>
        <button part="button" ?disabled=${!names.size} @click=${() => print()}>Print</button>
      </div>
    `;
  }

  #stop(): void {
    this.#making?.controller.abort();
    this.#making?.button.focus();
    this.#notice.say('Stopped. Nothing was saved.');
  }

  #renderView(view: View): TemplateResult {
    const button = (kind: string, save: (event: Event) => Promise<void>): TemplateResult =>
      html`<button part="button" aria-label="${nameOf(view)} as ${kind}" @click=${save}>
        ${kind}
      </button>`;
    return html`<div class="row">
      <span class="grow">${nameOf(view)}</span>
      ${(['SVG', 'PNG'] as const).map((kind) => button(kind, () => this.#saveStill(view, kind)))}
      ${button('GIF', ({ target }) => this.#saveGif(view, target as HTMLElement))}
    </div>`;
  }

  async #saveStill(view: View, kind: 'SVG' | 'PNG'): Promise<void> {
    const { store } = this.#host;
    const scene = (standInOf(store.work) && view.scene) || view.still(store.journal);
    const content =
      kind === 'SVG'
        ? new Blob([writeSvg(scene)], { type: 'image/svg+xml' })
        : await new Promise<Blob | null>((resolve) => canvasOf(scene, PNG_WIDTH).toBlob(resolve));
    if (content) download(fileName(store.title, extension(view, kind)), content);
    else this.#notice.fail('The browser made no picture. Try SVG.');
  }

  /** It takes the place of one that is being made. */
  async #saveGif(view: View, button: HTMLElement): Promise<void> {
    const { store } = this.#host;
    this.#making?.controller.abort();
    const making = (this.#making = { controller: new AbortController(), button, done: 0 });
    const { signal } = making.controller;
    const file = fileName(this.#name || store.title, extension(view, 'gif'));
    this.#notice.say('');
    try {
      const journal = this.#name ? store.journal : journalShown(store.work);
      const { position, length } = journal.history;
      if (!this.#name && !length && journal.names.size)
        throw new Error('There are no moves so far. Pick a name under “A GIF plays”.');
      // After Undo all there are no moves so far, and those that wait are meant.
      const animation = this.#name
        ? animationOfName(journal, this.#name)
        : animationOf(journal, position || length);
      const { writeGif } = await import('../../model/pictures/export/gif.js');
      const bytes = await writeGif(animation, {
        compose: (frame) => view.still(frame),
        newCanvas: (width, height) => new OffscreenCanvas(width, height),
        signal,
        onProgress: (done) => {
          making.done = done;
          this.#host.requestUpdate();
        },
      });
      download(file, new Blob([bytes], { type: 'image/gif' }));
      this.#notice.say(`Saved ${file}.`);
    } catch (error) {
      if (!signal.aborted) this.#notice.fail(error);
    }
    if (this.#making === making) this.#making = undefined;
    this.#host.requestUpdate();
  }
}
