import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { printAlg } from '../../model/text/notation/print.js';
import type { Hold } from '../../model/core/puzzle/hold.js';
import { printUse } from '../../model/text/rbk/print.js';
import type { NamedSequence } from '../../model/text/rbk/program.js';
import { describeEffect } from '../../model/core/sequence/describe.js';
import { mapped } from '../../model/core/sequence/sequence.js';
import { analyze } from '../../model/core/sequence/stats.js';
import { playBackwards } from '../../model/workspace/store/name-commands.js';
import { previewed, previewUse } from '../../model/workspace/store/preview.js';
import type { Work } from '../../model/workspace/store/workspace.js';
import { counted } from '../../model/messages/en/grammar.js';
import { clip, quote } from '../../model/messages/quote.js';
import type { StoreElement } from '../base/store-element.js';
import { ARROW_KEYS } from '../input/arrow-keys.js';
import { PreviewFirst } from '../input/preview-first.js';
import type { Notice } from '../messages/notice.js';
import { addStyles } from '../styles/add-styles.js';
import { formStyles } from '../styles/form.js';
import { icon } from '../base/icon.js';
import { libraryStyles } from './library-styles.js';
import { NameDialog } from './name-dialog.js';
import { NamePictures } from './name-pictures.js';
import { inWords } from '../../model/messages/message.js';

/** Each name shown costs a generated comment. The filter finds those beyond. */
const MAX_SHOWN = 300;
/** Tab goes through so many names. The arrow keys reach the rest. */
const TAB_STOPS = 9;

/** What a click on a name does: its source, or in standard notation its moves as the puzzle is held and mapped. */
function movesOf({ journal, notation }: Work, { source, sequence }: NamedSequence): string {
  const { puzzle, mapping, hold } = journal;
  try {
    if (notation === 'rbk') return clip(source, 200);
    const { solid } = puzzle;
    return printAlg(puzzle, mapped(puzzle, sequence, solid.compose(mapping, solid.invert(hold))), {
      limit: 60,
    });
  } catch {
    return counted(sequence.length, 'turn');
  }
}

/** The named sequences: pictures, a filter and previews. `<rubik-controls>` fetches it with the first name. */
export class NameLibrary {
  readonly #host: StoreElement;
  readonly #pictures: NamePictures;
  readonly #dialog: NameDialog;
  #filter = '';
  /** The name that was last pointed at or played. */
  #last?: string;
  readonly #pointer = new PreviewFirst();

  constructor(host: StoreElement, notice: Notice) {
    this.#host = host;
    this.#pictures = new NamePictures(host);
    this.#dialog = new NameDialog(host, (text) => {
      notice.say(text);
      this.#host.renderRoot.querySelector<HTMLElement>('.names')?.focus();
    });
    addStyles(host, formStyles, libraryStyles);
  }

  /** Shows what the last name would do under a mapping, or stops showing it. */
  previewMapping(mapping?: Hold): void {
    const { names } = this.#host.store.journal;
    const name = names.has(this.#last ?? '') ? this.#last : [...names.keys()].at(-1);
    this.#host.store.dispatch(
      previewUse(name && mapping !== undefined ? { name, mapping } : undefined),
    );
  }

  render(): TemplateResult {
    const { work } = this.#host.store;
    const { journal, notation } = work;
    const held = notation === 'rbk' ? '' : `${journal.hold} ${journal.mapping}`;
    const onFilter = (event: Event): void => {
      this.#filter = (event.target as HTMLInputElement).value;
      this.#host.requestUpdate();
    };
    const shownBy = [
      journal.id,
      journal.notes.length,
      journal.names.size,
      held,
      this.#filter,
      this.#pictures.refresh(),
    ];
    return html`
      <input
        class="filter"
        type="text"
        aria-label="Find a name"
        placeholder="Find among ${counted(journal.names.size, 'name')}"
        autocapitalize="off"
        .value=${this.#filter}
        @input=${onFilter}
      />
      <div class="list" @keydown=${(event: KeyboardEvent) => this.#onKey(event)}>
        ${guard(shownBy, () => this.#renderNames())}
      </div>
      <p class="about soft" aria-live="polite">${this.#about()}</p>
      ${this.#dialog.render()}
    `;
  }

  #renderNames(): TemplateResult {
    const wanted = this.#filter.trim().toLowerCase();
    const found = [...this.#host.store.journal.names.values()].filter(({ name }) =>
      name.toLowerCase().includes(wanted),
    );
    const beyond = found.length - MAX_SHOWN;
    const remark = !found.length
      ? `No name has ${quote(wanted)} in it.`
      : beyond > 0 && `The filter finds ${counted(beyond, 'more name')}.`;
    return html`${found.slice(0, MAX_SHOWN).map((named, index) => this.#renderName(named, index < TAB_STOPS ? 0 : -1))}
    ${remark ? html`<p class="soft">${remark}</p>` : nothing}`;
  }

  #renderName(named: NamedSequence, tabIndex: number): TemplateResult {
    const { work } = this.#host.store;
    const { name, sequence } = named;
    const playing = (
      backwards: boolean,
      label: string | typeof nothing,
      content: unknown,
    ): TemplateResult => {
      const handler = { handleEvent: (event: Event) => this.#onEvent(event, name, backwards) };
      return html`<button
        part="button"
        class=${backwards ? 'side' : 'play'}
        tabindex=${tabIndex}
        aria-label=${label}
        title=${backwards ? 'Play backwards' : name}
        @pointerenter=${handler}
        @pointerdown=${handler}
        @pointerleave=${handler}
        @focus=${handler}
        @blur=${handler}
        @click=${handler}
      >
        ${content}
      </button>`;
    };
    const face = html`${this.#pictures.canvasOf(named)} <b>${name}</b>
      <span class="moves soft mono">${movesOf(work, named)}</span>
      <span class="comment soft mono"># ${analyze(work.journal.puzzle, sequence).comment}</span>`;
    return html`<div class="name">
      ${playing(false, nothing, face)}
      ${playing(true, `Play ${name} backwards`, icon('M12 3L3 8l9 5z'))}
      <button
        part="button"
        class="side"
        tabindex=${tabIndex}
        aria-label="Rename or delete ${name}"
        title="Rename or delete"
        @click=${() => this.#dialog.open(name)}
      >
        ${icon('M2 11l8-8 3 3-8 8H2zM11 2l1-1 3 3-1 1z')}
      </button>
    </div>`;
  }

  /** The generated comment of what is previewed, in words. */
  #about(): string {
    const { work, preview } = this.#host.store.workspace;
    const { puzzle } = work.journal;
    const sequence = preview && previewed(work.journal, preview);
    if (preview?.name === undefined || !sequence)
      return 'Point at a name to see what it does. A click plays it.';
    const use = printUse(puzzle, preview.name, preview.mapping, preview.backwards ? -1n : 1n);
    return `${this.#pointer.awaitsTap ? 'Tap again to play. ' : ''}${use}: ${inWords(describeEffect(puzzle, sequence))}`;
  }

  #onEvent(event: Event, name: string, backwards: boolean): void {
    const { store } = this.#host;
    const deed = this.#pointer.deedOf(event, `${name} ${backwards}`);
    if (deed === 'hide' && store.workspace.preview?.name === name) store.dispatch(previewUse());
    if (!deed || deed === 'hide') return;
    this.#last = name;
    if (deed === 'show')
      store.dispatch(previewUse({ name, mapping: store.journal.mapping, backwards }));
    else if (backwards) store.dispatch(playBackwards(name));
    else store.play(name);
  }

  /** Left and right go from button to button, and up and down from row to row. */
  #onKey(event: KeyboardEvent): void {
    const [right, down] = ARROW_KEYS[event.key] ?? [0, 0];
    const list = event.currentTarget as HTMLElement;
    const buttons = [...list.querySelectorAll('button')];
    const columns = getComputedStyle(list).gridTemplateColumns.split(' ').length;
    const next =
      buttons[buttons.indexOf(event.target as HTMLButtonElement) + right + 3 * columns * down];
    if (!next || next === event.target) return;
    event.preventDefault();
    // Tab goes on from here only if this is a stop.
    next.tabIndex = 0;
    next.focus();
  }
}
