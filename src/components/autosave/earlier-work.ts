import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Look } from '../../model/pictures/scene/look.js';
import { netScene } from '../../model/pictures/scene/net.js';
import { readSnapshot } from '../../model/workspace/storage/snapshot.js';
import type { StoredWork } from '../../model/workspace/storage/work-storage.js';
import { counted } from '../../model/messages/en/grammar.js';
import { clip } from '../../model/messages/quote.js';
import type { StoreElement } from '../base/store-element.js';
import { paletteOf } from '../drawing/css-palette.js';
import { canvasOf } from '../drawing/canvas-of.js';
import { Notice } from '../messages/notice.js';
import { downloadWork } from './autosaving.js';
import type { Autosaving } from './autosaving.js';
import { standInOf } from '../../model/workspace/store/shown-cube.js';

/** How many rows are drawn at first, and then with each "Show more". */
const PAGE = 20;
/** A longer snapshot isn't run just for its picture. */
const MAX_PREVIEWED = 200_000;

interface Preview {
  readonly picture?: HTMLCanvasElement;
  /** The puzzle and the size. */
  readonly facts: string;
  /** Names or text that tell it from the others. */
  readonly excerpt?: string;
}

function previewOf({ snapshot }: StoredWork, look: Look): Preview {
  const size = `${Math.ceil(snapshot.length / 1000).toLocaleString('en')} kB`;
  const unread = {
    facts: [/^#! puzzle (\S{1,20})$/m.exec(snapshot)?.[1], size].filter(Boolean).join(', '),
  };
  if (snapshot.length > MAX_PREVIEWED) return unread;
  try {
    const work = readSnapshot(snapshot);
    const { journal, editorText, commandText } = work;
    const { puzzle, history, names } = journal;
    const painted = standInOf(work)?.colors(work);
    const scene = netScene(journal, {
      ...look,
      styleOf: painted && ((slot) => ({ color: painted[slot] })),
    });
    const facts = [
      puzzle.name,
      counted(history.length, 'step'),
      names.size && counted(names.size, 'name'),
      work.features.painting && 'a painting',
      size,
    ];
    const excerpt = [...names.keys()].slice(0, 10).join(', ') || editorText.trim() || commandText;
    return {
      picture: canvasOf(scene, 144),
      facts: facts.filter(Boolean).join(', '),
      excerpt: clip(excerpt, 60),
    };
  } catch {
    return unread;
  }
}

/** The list of the user's other work, to open, download or delete. */
export class EarlierWork {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  readonly #previews = new WeakMap<StoredWork, Preview>();
  #all: StoredWork[] = [];
  #shown = PAGE;

  constructor(host: StoreElement) {
    this.#host = host;
    this.#notice = new Notice(host);
  }

  /** Reads the list anew. */
  refresh(saving?: Autosaving): void {
    saving?.save();
    this.#all = saving?.autosave.others() ?? [];
    this.#shown = PAGE;
    this.#notice.say('');
  }

  render(saving: Autosaving, onOpened: () => void): TemplateResult {
    const more = (): void => {
      this.#shown += PAGE;
      this.#host.requestUpdate();
    };
    const rows = this.#all
      .slice(0, this.#shown)
      .map((work) => this.#renderRow(work, saving, onOpened));
    return html`<h3>Earlier work</h3>
      <div class="row">${this.#notice.render()}</div>
      ${rows.length ? rows : html`<p class="soft">When Reset, Load or a link replaces your work, it is kept here.</p>`}
      <button part="button" ?hidden=${rows.length === this.#all.length} @click=${more}>
        Show more
      </button>`;
  }

  #renderRow(work: StoredWork, saving: Autosaving, onOpened: () => void): TemplateResult {
    const { autosave } = saving;
    const preview = this.#previews.get(work) ?? previewOf(work, { palette: paletteOf(this.#host) });
    this.#previews.set(work, preview);
    const title = clip(work.title, 40) || 'Untitled';
    const when = work.time
      ? new Date(work.time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })
      : '';
    const save = (): void => downloadWork(work);
    const open = (): void => {
      try {
        autosave.open(work);
        onOpened();
      } catch (error) {
        save();
        this.#notice.fail(error, "It can't be opened, so its text is downloaded");
      }
    };
    const remove = (): void => {
      if (!confirm(`Delete ${title} (${preview.facts}) for good?`)) return;
      autosave.remove(work);
      saving.save();
      this.#all = this.#all.filter((other) => other !== work);
      this.#notice.say(`Deleted ${title}.`);
    };
    return html`<div class="earlier">
      <button class="work" part="button" @click=${open}>
        <span class="picture">${preview.picture}</span>
        <span>
          <b>${title}</b> <span class="soft">${when}</span>
          <span class="line soft">${preview.facts}</span>
          <span class="line soft mono">${preview.excerpt}</span>
          ${autosave.isWaiting(work) ? html`<span class="line error">Only in this tab</span>` : nothing}
        </span>
      </button>
      <button part="button" aria-label="Download ${title}" @click=${save}>Download</button>
      <button part="button" aria-label="Delete ${title}" @click=${remove}>Delete</button>
    </div>`;
  }
}
