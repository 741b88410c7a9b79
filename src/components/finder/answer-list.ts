import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Entry } from '../../model/journal/history.js';
import type { Pose } from '../../model/core/puzzle/hold.js';
import { parseRbk } from '../../model/text/rbk/parse.js';
import type { Moves, NamedSequence } from '../../model/text/rbk/program.js';
import { effectOf } from '../../model/core/sequence/stats.js';
import { arrange } from '../../model/workspace/finding/commands.js';
import { leaveMode } from '../../model/workspace/store/mode-commands.js';
import { previewUse } from '../../model/workspace/store/preview.js';
import { clip, quote } from '../../model/messages/quote.js';
import type { StoreElement } from '../base/store-element.js';
import { PreviewFirst } from '../input/preview-first.js';
import type { Notice } from '../messages/notice.js';
import type { Row } from '../../model/workspace/finding/ask.js';
import { requireName } from '../../model/text/rbk/names.js';
import { defineName, describeDefinition } from '../../model/workspace/store/name-commands.js';
import { inWords } from '../../model/messages/message.js';

/** How a list's answers are meant. */
export interface Purpose {
  /** Whether they make the cube from a solved one. */
  readonly makes: boolean;
  readonly arrows: boolean;
  readonly usesNames: boolean;
  /** The names that they don't use. */
  readonly leftOut: readonly string[];
  /** What to call one, unless the user says. */
  readonly name: string;
}

/** The answers to one question, to be previewed, played and named. */
export class AnswerList {
  readonly rows: Row[] = [];
  readonly #host: StoreElement;
  readonly #notice: Notice;
  readonly #purpose: Purpose;
  /** The cube and the names that the question was about. */
  readonly #pose: Pose;
  readonly #names: NamedSequence[];
  readonly #pointer = new PreviewFirst();
  /** The answer that was last played, which the next one then replaces. */
  #played?: Readonly<Entry>;
  #chosen?: Row;
  #name = '';

  constructor(host: StoreElement, notice: Notice, purpose: Purpose) {
    const { puzzle, stickers, hold, names } = host.store.journal;
    this.#host = host;
    this.#notice = notice;
    this.#purpose = purpose;
    this.#pose = { puzzle, stickers: stickers.slice(), hold };
    this.#names = purpose.usesNames
      ? [...names.values()].filter(({ name }) => !purpose.leftOut.includes(name))
      : [];
  }

  /** Whether the answers still mean what they did. */
  get isReadable(): boolean {
    const { puzzle, names } = this.#host.store.journal;
    const isSame = (was: NamedSequence, now = names.get(was.name)): boolean =>
      now === was ||
      (!!now && String(effectOf(puzzle, now.sequence)) === String(effectOf(puzzle, was.sequence)));
    return puzzle === this.#pose.puzzle && this.#names.every((named) => isSame(named));
  }

  get #isJustPlayed(): boolean {
    const { entries, position } = this.#host.store.journal.history;
    return !!this.#played && entries.at(-1) === this.#played && position >= this.#played.start;
  }

  get #isForThisCube(): boolean {
    const { stickers } = this.#host.store.journal;
    return this.#pose.stickers.slice().every((sticker, slot) => sticker === stickers[slot]);
  }

  get #freeName(): string {
    const { name } = this.#purpose;
    let free = name;
    for (let number = 2; this.#host.store.journal.names.has(free); number++) free = name + number;
    return free;
  }

  render(): TemplateResult | typeof nothing {
    if (!this.rows.length) return nothing;
    const { makes, usesNames } = this.#purpose;
    const isTurned = !usesNames && this.#host.store.journal.hold !== this.#pose.hold;
    const hint = makes
      ? 'A click plays an answer from a solved cube.'
      : this.#isJustPlayed
        ? 'Another answer is played in place of that one.'
        : this.#isForThisCube
          ? 'Point at an answer to see it. A click plays it.'
          : 'The cube has changed since these were found.';
    return html`
      <p class="soft hint">
        ${this.#pointer.awaitsTap ? 'Tap again to play.' : hint}
        ${isTurned ? 'They are written for the cube as it was held.' : ''}
      </p>
      <ol class="answers" aria-label="Answers">
        ${this.rows.map((row, index) => this.#renderRow(row, index))}
      </ol>
      <label class="row">
        <span class="soft">Name an answer as</span>
        <input
          class="grow mono"
          type="text"
          size="8"
          placeholder=${this.#freeName}
          autocapitalize="off"
          .value=${this.#name}
          @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.#define(this.#chosen ?? this.rows[0])}
          @input=${({ target }: Event) => {
            this.#name = (target as HTMLInputElement).value;
            this.#host.requestUpdate();
          }}
        />
      </label>
    `;
  }

  #renderRow(row: Row, index: number): TemplateResult {
    const { store } = this.#host;
    const handleEvent = (event: Event): void => {
      const deed = this.#pointer.deedOf(event, row);
      if (deed === 'play') this.#play((this.#chosen = row));
      else if (deed === 'hide') store.dispatch(previewUse());
      else if (deed === 'show') {
        const { puzzle, names } = store.journal;
        const [{ sequence }] = parseRbk(puzzle, row.rbk, { names }).statements as Moves[];
        store.dispatch(previewUse({ sequence }));
      }
    };
    return html`<li>
      <button
        part="button"
        class="answer"
        ?disabled=${!row.length}
        @pointerenter=${handleEvent}
        @pointerdown=${handleEvent}
        @pointerleave=${handleEvent}
        @focus=${handleEvent}
        @blur=${handleEvent}
        @click=${handleEvent}
      >
        <span class="mono">${clip(this.#purpose.usesNames ? row.rbk : row.moves, 300)}</span>
        <span class="soft">${row.remark}</span>
      </button>
      <button
        part="button"
        aria-label="Name answer ${index + 1}"
        ?disabled=${!row.length}
        @click=${(event: MouseEvent) => event.detail > 1 || this.#define(row)}
      >
        Name
      </button>
    </li>`;
  }

  #play({ moves, rbk }: Row): void {
    const { store } = this.#host;
    const { makes, arrows, usesNames } = this.#purpose;
    if (this.#played && this.#isJustPlayed) store.seek(this.#played.start);
    else if (makes) store.dispatch(arrange({ arrows: arrows ? [] : undefined }));
    if (store.work.mode === 'setup' || store.work.mode === 'finding') store.dispatch(leaveMode());
    if (usesNames || store.journal.hold !== this.#pose.hold) store.runRbk(rbk);
    else store.runAlg(moves);
    this.#played = store.journal.history.entries.at(-1);
  }

  #define({ rbk }: Row): void {
    const { store } = this.#host;
    const name = this.#name.trim() || this.#freeName;
    try {
      requireName(name);
      if (store.journal.names.has(name))
        throw new RangeError(`${quote(name)} is in use. Pick another name.`);
      const defined = describeDefinition(store.journal, name, rbk);
      store.dispatch(defineName(name, rbk));
      this.#notice.say(inWords(defined));
      this.#name = '';
    } catch (error) {
      this.#notice.fail(error);
    }
  }
}
