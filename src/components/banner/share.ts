import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Site } from '../../model/import/write-link.js';
import { embedCode } from '../../model/journal/embed.js';
import type { EmbeddedView } from '../../model/journal/embed.js';
import type { Scene } from '../../model/scene/scene.js';
import { writeSvg } from '../../model/scene/svg.js';
import type { CubeStore } from '../../model/store/cube-store.js';
import { journalShown } from '../../model/store/shown-cube.js';
import { paintingShown } from '../../model/store/workspace.js';
import { elementsOf } from '../base/store-element.js';
import type { StoreElement } from '../base/store-element.js';
import { CanvasView } from '../drawing/canvas-view.js';
import { canvasOf } from '../drawing/canvas-of.js';
import { copyText } from '../files/clipboard.js';
import { download, fileName } from '../files/download.js';
import { Notice } from '../messages/notice.js';
import { renderDialog } from './dialog.js';
import { linkTo } from './links.js';

const VIEW_NAMES: Record<string, string> = {
  'rubik-net': 'Net',
  'rubik-3d': '3D view',
  'rubik-iso-views': 'Isometric pair',
};
const SITES: readonly Site[] = ['Twizzle', 'alg.cubing.net'];
const PNG_WIDTH = 1600;
/** Some programs cut a longer link short. */
const LONG_LINK = 8000;

const SCRIPTS_NEEDED =
  'This HTML needs its scripts. Put rubik-net.global.js and the other rubik-net.*.js files beside your page. ' +
  'They are in the dist folder of the package, where "npm run build" makes them.';

const pngOf = (scene: Scene): Promise<Blob | null> =>
  new Promise((resolve) => canvasOf(scene, PNG_WIDTH).toBlob(resolve));

/** The views on the page: the net, the isometric pair, then the 3D view. */
const viewsOf = (store: CubeStore): (CanvasView & EmbeddedView)[] =>
  elementsOf(store)
    .filter((element) => element instanceof CanvasView)
    .sort((a, b) => b.localName.localeCompare(a.localName));

/** The dialog that gives what is on screen as a link, as HTML or as a picture. */
export class Share {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  /** What was last copied. It is shown too, for where the browser won't copy. */
  #text = '';

  constructor(host: StoreElement) {
    this.#host = host;
    this.#notice = new Notice(host);
  }

  /** @param links Whether the page opens links. */
  open(links: boolean): void {
    this.#text = '';
    this.#notice.say('');
    this.#host.renderRoot.querySelector<HTMLDialogElement>('#share')?.showModal();
    if (links) void this.#copyLink();
  }

  render(links: boolean, script: string): TemplateResult {
    const { store } = this.#host;
    const embed = (asPlayer: boolean): Promise<boolean> =>
      this.#copy(async () => {
        return embedCode(
          journalShown(store.work),
          store.work.appearance,
          viewsOf(store),
          script,
          asPlayer,
        );
      });
    const pictures = viewsOf(store).map((picture) => {
      const name = picture.view === 'last-layer' ? 'Last layer' : VIEW_NAMES[picture.localName];
      const button = (kind: 'SVG' | 'PNG'): TemplateResult =>
        html`<button
          part="button"
          aria-label="${name} as ${kind}"
          @click=${() => this.#save((paintingShown(store.work) && picture.scene) || picture.still(), name, kind)}
        >
          ${kind}
        </button>`;
      return html`<div class="row">
        <span class="grow">${name}</span>${button('SVG')}${button('PNG')}
      </div>`;
    });
    const needsScripts = this.#text.includes('<script') && !script.includes(':');
    const content = html`
      <div class="row">
        ${links ? html`<button part="button" @click=${() => this.#copyLink()}>Copy link</button>` : nothing}
        <button part="button" title="HTML for the views on this page" @click=${() => embed(false)}>
          Embed
        </button>
        <button part="button" title="HTML that plays the turns so far" @click=${() => embed(true)}>
          Embed as a player
        </button>
      </div>
      <div class="row">
        ${SITES.map((site) => html`<button part="button" @click=${() => this.#copyLinkTo(site)}>Link to ${site}</button>`)}
      </div>
      <textarea
        class="mono"
        aria-label="Copied text"
        rows="5"
        readonly
        ?hidden=${!this.#text}
        .value=${this.#text}
      ></textarea>
      <div class="row">${this.#notice.render()}</div>
      <p aria-live="polite">${needsScripts ? SCRIPTS_NEEDED : ''}</p>
      <h3 ?hidden=${!pictures.length}>Save a picture</h3>
      ${pictures}
    `;
    return renderDialog('share', 'Share', content, true);
  }

  async #copyLink(): Promise<void> {
    const copied = await this.#copy(() => linkTo(this.#host.store));
    const long =
      this.#text.length > LONG_LINK ? ' It is very long, so a saved file may travel better.' : '';
    if (copied)
      this.#notice.say(
        `The link is copied. It holds all that you see, the editor's text too.${long}`,
      );
  }

  async #copyLinkTo(site: Site): Promise<void> {
    const copied = await this.#copy(async () => {
      const { writeLink } = await import('../../model/import/write-link.js');
      return writeLink(journalShown(this.#host.store.work), site);
    });
    if (copied) this.#notice.say(`The link is copied. It shows the moves so far on ${site}.`);
  }

  #copy(write: () => Promise<string>): Promise<boolean> {
    this.#text = '';
    return copyText(async () => (this.#text = await write()), this.#notice);
  }

  async #save(scene: Scene, name: string, kind: 'SVG' | 'PNG'): Promise<void> {
    const content =
      kind === 'SVG' ? new Blob([writeSvg(scene)], { type: 'image/svg+xml' }) : await pngOf(scene);
    if (content)
      download(
        fileName(this.#host.store.title, `${name.split(' ')[0]}.${kind}`.toLowerCase()),
        content,
      );
    else this.#notice.fail('The browser made no picture. Try SVG.');
  }
}
