import { html, nothing } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, PropertyValues, TemplateResult } from 'lit';
import type { Change } from '../../model/workspace/store/change.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { Autosaving } from '../autosave/autosaving.js';
import { flag } from '../base/flag.js';
import { StoreElement } from '../base/store-element.js';
import { paletteStyles } from '../drawing/css-palette.js';
import { fileDrop, openFile } from '../files/open-file.js';
import { takeShortcuts } from '../input/shortcuts.js';
import { Notice } from '../messages/notice.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { unseenStyles } from '../styles/unseen.js';
import { renderHelp } from './help.js';
import { openLink } from './links.js';
import { More } from './more.js';
import { logStyles } from './move-log-styles.js';
import { MoveLog } from './move-log.js';
import { renderPuzzlePicker } from './puzzle-picker.js';
import { saveFile } from './save-file.js';
import { Share } from './share.js';
import { styles } from './styles.js';
import { changesJournal } from '../../model/workspace/store/change.js';

/**
 * The title, the puzzle picker, Load, Save, Share, the move log, the choices of appearance and Help. It
 * loads or imports a dropped file.
 *
 * @tag rubik-banner
 * @slot - Stands before the title: a heading or a logo.
 * @csspart tools - All but the slot and the messages.
 * @csspart notice - The messages, while there are any.
 * @csspart button - Each button.
 */
export class RubikBanner extends StoreElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    paletteStyles,
    unseenStyles,
    buttonStyles,
    formStyles,
    styles,
    logStyles,
  ];

  static override properties: PropertyDeclarations = {
    autosave: {},
    links: { type: Boolean, converter: flag },
    embedScript: { attribute: 'embed-script' },
  };

  /** Keeps the work in the browser's storage under this name, which may be empty, and restores it. */
  declare autosave?: string;
  /** Opens a link in the page's fragment, and lets Share make one. */
  links?: boolean = false;
  /** The address of `rubik-net.global.js` for the embed code. Without it, the code looks beside its page. */
  declare embedScript?: string;

  readonly #notice = new Notice(this);
  /** About storage. No other message takes its place. */
  readonly #warning = new Notice(this);
  readonly #log = new MoveLog(this, this.#notice);
  /** @internal Views hand their dropped files to this too. */
  readonly fileDrop = fileDrop(([file]) => void openFile(this.store, file, this.#notice));
  readonly #share = new Share(this);
  readonly #more = new More(this);
  #saving?: Autosaving;
  /** Stops what `autosave` and `links` have started. */
  #keeping?: AbortController;

  constructor() {
    super();
    takeShortcuts(this);
  }

  /** @internal */
  protected override follow(store: CubeStore, signal: AbortSignal): void {
    super.follow(store, signal);
    signal.addEventListener('abort', () => {
      this.#keeping?.abort();
      this.#keeping = undefined;
    });
  }

  /** @internal */
  protected override storeChanged(change: Change): void {
    if (changesJournal(change)) this.#notice.say('');
    super.storeChanged(change);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const isSame = this.#keeping && !changed.has('autosave') && !changed.has('links');
    if (isSame || !this.isConnected) return;
    this.#keeping?.abort();
    const { signal } = (this.#keeping = new AbortController());
    const { store, autosave } = this;
    this.#saving = new Autosaving(store, autosave ?? undefined, this.#warning, signal);
    if (!this.links) return;
    const open = (): void => void openLink(store, this.#notice);
    addEventListener('hashchange', open, { signal });
    open();
  }

  protected override render(): TemplateResult {
    const { store } = this;
    const shown = this.#notice.isShown || this.#warning.isShown;
    const script = this.embedScript
      ? Object.assign(document.createElement('a'), { href: this.embedScript }).href
      : 'rubik-net.global.js';
    return html`
      <div class="row bar" @dragover=${this.fileDrop} @drop=${this.fileDrop}>
        <slot></slot>
        <div class="row tools" part="tools">
          <input
            class="title"
            type="text"
            size="8"
            aria-label="Title"
            placeholder="Untitled"
            .value=${store.title}
            @input=${(event: Event) => (store.title = (event.target as HTMLInputElement).value)}
          />
          ${renderPuzzlePicker(store.puzzle, (name) => this.#choosePuzzle(name))}
          <div class="row actions" @keydown=${this.#closeLogOnEscape}>
            <button part="button" @click=${() => this.#find<HTMLElement>('[type=file]').click()}>
              Load
            </button>
            <input type="file" hidden @change=${this.#load} />
            <button part="button" @click=${() => saveFile(store, this.#notice)}>Save</button>
            <button part="button" @click=${() => this.#share.open(!!this.links)}>Share</button>
            <button part="button" popovertarget="log">Move log</button>
            ${this.#log.render()}
            <button part="button" @click=${() => this.#more.open(this.#saving)}>More</button>
            <button
              part="button"
              @click=${() => this.#find<HTMLDialogElement>('#help').showModal()}
            >
              Help
            </button>
          </div>
        </div>
      </div>
      <div part=${shown ? 'notice' : nothing} class=${shown ? 'row notice' : 'unseen'}>
        ${this.#notice.render()} ${this.#warning.render()} ${this.#renderRemedies()}
        <button
          part="button"
          ?hidden=${!shown}
          @click=${() => [this.#notice, this.#warning].forEach((notice) => notice.dismiss())}
        >
          Dismiss
        </button>
      </div>
      ${renderHelp()} ${this.#share.render(!!this.links, script)} ${this.#more.render(this.#saving)}
    `;
  }

  /** What the user can do about work that isn't being kept. */
  #renderRemedies(): TemplateResult | typeof nothing {
    const saving = this.#saving;
    if (!saving?.isFailing) return nothing;
    const isFull = saving.autosave.failure?.name === 'QuotaExceededError';
    return html`
      <button part="button" ?hidden=${!isFull} @click=${() => this.#more.open(saving)}>
        Make room
      </button>
      <button part="button" @click=${() => saving.downloadWaiting()}>Save as a file</button>
    `;
  }

  #find<T extends Element>(selector: string): T {
    return this.renderRoot.querySelector(selector) as T;
  }

  #closeLogOnEscape(event: KeyboardEvent): void {
    if (event.key === 'Escape') this.#find<HTMLElement>('#log').togglePopover(false);
  }

  #choosePuzzle(name: string): void {
    this.store.puzzle = name;
    if (this.store.workspace.replaced) this.#notice.offerWayBack(`Started afresh on the ${name}.`);
  }

  #load(event: Event): void {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) void openFile(this.store, file, this.#notice);
    // Picking the same file again must count as a change.
    input.value = '';
  }
}
