import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Site } from '../../model/text/import/write-link.js';
import { embedCode } from '../../model/journal/embed.js';
import { journalShown } from '../../model/workspace/store/shown-cube.js';
import type { StoreElement } from '../base/store-element.js';
import { copyText } from '../files/clipboard.js';
import { Notice } from '../messages/notice.js';
import { renderDialog } from './dialog.js';
import { linkTo } from './links.js';
import { SavePictures, viewsOf } from './save-pictures.js';

const SITES: readonly Site[] = ['Twizzle', 'alg.cubing.net'];
/** Some programs cut a longer link short. */
const LONG_LINK = 8000;

const SCRIPTS_NEEDED =
  'This HTML needs its scripts. Put rubik-net.global.js and the other rubik-net.*.js files beside your page. ' +
  'They are in the dist folder of the package, where "npm run build" makes them.';

/** The dialog that gives what is on screen as a link, as HTML or as a picture. */
export class Share {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  readonly #pictures: SavePictures;
  /** What was last copied. It is shown too, for where the browser won't copy. */
  #text = '';
  /** The list of names may be long, so the pictures' part is rendered only then. */
  #isOpen = false;

  constructor(host: StoreElement) {
    this.#host = host;
    this.#notice = new Notice(host);
    this.#pictures = new SavePictures(host);
  }

  /** @param links Whether the page opens links. */
  open(links: boolean): void {
    this.#text = '';
    this.#notice.say('');
    const onClose = (): void => {
      this.#isOpen = !!dialog?.open;
      this.#pictures.dismiss();
    };
    const dialog = this.#host.renderRoot.querySelector<HTMLDialogElement>('#share');
    this.#isOpen = true;
    dialog?.showModal();
    dialog?.addEventListener('close', onClose, { once: true });
    if (links) void this.#copyLink();
  }

  render(links: boolean, script: string): TemplateResult {
    const { store } = this.#host;
    const embed = (asPlayer: boolean): Promise<boolean> =>
      this.#copy(async () =>
        embedCode(
          journalShown(store.work),
          store.workspace.appearance,
          viewsOf(store),
          script,
          asPlayer,
        ),
      );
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
      ${this.#isOpen ? this.#pictures.render() : nothing}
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
      const { writeLink } = await import('../../model/text/import/write-link.js');
      return writeLink(journalShown(this.#host.store.work), site);
    });
    if (copied) this.#notice.say(`The link is copied. It shows the moves so far on ${site}.`);
  }

  #copy(write: () => Promise<string>): Promise<boolean> {
    this.#text = '';
    return copyText(async () => (this.#text = await write()), this.#notice);
  }
}
