import { css, html, nothing } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, PropertyValues, TemplateResult } from 'lit';
import type { ReadonlyJournal } from '../../model/journal/journal.js';
import { holdName } from '../../model/core/puzzle/hold.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { schemeIn } from '../../model/workspace/store/feature.js';
import type { Work } from '../../model/workspace/store/workspace.js';
import { loadCodeEditor } from '../base/on-demand.js';
import { StoreElement } from '../base/store-element.js';
import { isForeignPaste } from '../files/foreign-text.js';
import { importPaste } from '../files/offer-import.js';
import { exampleMoves } from '../messages/example.js';
import type { Remark } from '../../model/workspace/editing/check.js';
import type { CodeEditor } from './code-editor.js';
import { CurrentMove } from './current-move.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { NoticeEvent } from '../messages/notices.js';
import type { Change } from '../../model/workspace/store/change.js';
import { Loading } from '../base/loading.js';
import { editText } from '../../model/workspace/editing/live.js';
import { moveCaret } from '../../model/workspace/editing/caret.js';
import { checkedIfQuick } from '../../model/workspace/editing/editor-text.js';
import { notationOfText } from '../../model/workspace/names/text-notation.js';
import { requestTick } from '../canvas/frame-loop.js';

const LABEL = 'Editor';
/** After a keystroke in a longer text, the keys that are waiting go first, and the cube follows them all at once. */
const LONG_TEXT = 30_000;
/** After an edit that took longer than this, in milliseconds, the next waits for the typing to pause. */
const SLOW_EDIT = 250;
const TYPING_PAUSE = 400;

/** What to try first. */
function placeholderOf({ notation, journal }: Work): string {
  const moves = exampleMoves(journal.puzzle);
  const example = notation === 'rbk' ? `trigger: ${moves}\n3trigger` : "R U R' U'\n(R2 U2)3";
  return `Write moves here, and the cube follows. Try:\n\n${example}`;
}

const styles = css`
  :host {
    position: relative;
    flex: 1 1 10em;
    min-height: 4.5em;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: light-dark(#fff, #171a20);
    color: CanvasText;
    font: 0.92em/1.55 var(--mono);
  }
  :host(:focus-within) {
    outline: 2px solid var(--accent);
  }
  textarea,
  .cm-editor {
    position: absolute !important;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    outline: 0 !important;
    resize: none;
  }
  .loading {
    position: absolute;
    inset: auto 8px 4px;
    background: inherit;
  }
  /* iOS zooms in on a field whose text is smaller. */
  @media (pointer: coarse), (max-width: 600px) {
    :host {
      font-size: 16px;
    }
  }
`;

/**
 * `<rubik-text-area>` shows the editor's text. It is a plain text area until it comes into sight and
 * CodeMirror has been fetched. If that fails, it says so and stays one.
 */
export class RubikTextArea extends StoreElement {
  static override styles: CSSResultGroup = [baseStyles, buttonStyles, formStyles, styles];
  static override properties: PropertyDeclarations = {
    caretAt: { attribute: false },
    scrolledTo: { attribute: false },
    isSeen: { state: true },
    editor: { state: true },
  };

  /** Each new value puts the caret there. */
  declare caretAt?: Remark;
  /** Each new value scrolls its line to the top. */
  declare scrolledTo?: { readonly line: number };
  private isSeen = false;
  private editor?: CodeEditor;
  readonly #codeMirror = new Loading(this, loadCodeEditor, { lazy: true });
  #watcher?: IntersectionObserver;
  /** The text that CodeMirror holds. */
  #shown = '';
  #work?: Work;
  /** What has happened in CodeMirror that the store hasn't heard of yet. */
  #pending?: { readonly hasEdited: boolean };
  #timer?: ReturnType<typeof setTimeout>;
  #lastEditTook = 0;
  #current?: CurrentMove;
  /** The step that was last highlighted. */
  #marked?: { journal: ReadonlyJournal; step: bigint };
  /** It hears of a paste, or of a link that is dropped, before CodeMirror does. */
  readonly #paste = {
    capture: true,
    handleEvent: (event: ClipboardEvent | DragEvent) => this.#onPaste(event),
  };

  override connectedCallback(): void {
    super.connectedCallback();
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      void this.#codeMirror.start();
      this.isSeen = true;
    });
    watcher.observe(this);
    this.#watcher = watcher;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watcher?.disconnect();
    this.#passOn();
    this.editor?.destroy();
    this.editor = undefined;
    this.isSeen = false;
  }

  protected override willUpdate(): void {
    const { module } = this.#codeMirror;
    if (module && this.isSeen && this.hasUpdated && !this.editor) this.#upgrade(module.CodeEditor);
  }

  protected override updated(changed: PropertyValues): void {
    const { work } = this.store;
    const { editorText } = work;
    if (!this.editor) return;
    if (editorText !== this.#shown) this.editor.text = editorText;
    this.#shown = editorText;
    // Undo must not bring the text of one piece of work into another.
    if (work.id !== this.#work?.id) this.editor.startAfresh();
    this.#work = work;
    this.editor.standard = notationOfText(work) === 'standard';
    this.editor.refreshPlaceholder();
    requestTick(this.#showMove);
    if (changed.has('caretAt') && this.caretAt) this.editor.show(this.caretAt);
    if (this.scrolledTo && (changed.has('scrolledTo') || changed.has('editor')))
      this.editor.scrollToLine(this.scrolledTo.line);
  }

  protected override follow(store: CubeStore, signal: AbortSignal): void {
    super.follow(store, signal);
    this.#current = new CurrentMove(store, signal, () => requestTick(this.#showMove));
  }

  /** It waits for the frame, since each change to CodeMirror has the page laid out. */
  readonly #showMove = (): void => {
    const { journal, editorText } = this.store.work;
    if (!this.editor || !this.#current || editorText !== this.#shown || this.#pending) return;
    const { step, marks } = this.#current;
    // A text that has just been opened is read from the top.
    const hasMoved = this.#marked?.journal.id === journal.id && this.#marked.step !== step;
    this.#marked = { journal, step };
    this.editor.showMoves(marks, hasMoved);
  };

  protected override storeChanged(change: Change): void {
    if (change.added || change.defined || change.startedAfresh) this.editor?.checkSoon();
    super.storeChanged(change);
  }

  protected override render(): TemplateResult {
    const plain = html`<textarea
      aria-label=${LABEL}
      placeholder=${placeholderOf(this.store.work)}
      spellcheck="false"
      .value=${this.store.work.editorText}
      @paste=${this.#paste}
      @drop=${this.#paste}
      @input=${(event: Event) => this.#onInput((event.target as HTMLTextAreaElement).value)}
    ></textarea>`;
    return html`<div
        class="code"
        .style=${this.#tints()}
        @focusout=${this.#onLeft}
        @keydown=${this.#onKey}
        @paste=${this.#paste}
        @drop=${this.#paste}
      ></div>
      ${this.editor ? nothing : plain}
      <div class="loading">${this.#codeMirror.render(() => nothing)}</div>`;
  }

  /** A turn is underlined in the colour that its face has on the real puzzle. */
  #tints(): string {
    const { work } = this.store;
    const { colorLetters } = work.journal.puzzle.shape;
    const tints = schemeIn(work)?.map(({ color }, face) => `--face-${colorLetters[face]}:${color}`);
    return tints?.join(';') ?? '';
  }

  #onPaste(event: ClipboardEvent | DragEvent): void {
    const { store } = this;
    const text =
      'dataTransfer' in event
        ? event.dataTransfer?.getData('url')
        : event.clipboardData?.getData('text');
    if (!text || !isForeignPaste(text, store.journal)) return;
    event.preventDefault();
    void this.#offerImport(text);
  }

  async #offerImport(text: string): Promise<void> {
    const notice = await importPaste(this.store, text, (given) => void this.#insert(given));
    if (!notice) return;
    await this.settleCaret();
    this.dispatchEvent(new NoticeEvent(notice));
  }

  /** Tells the store now where the caret is. CodeMirror is late to notice the focus that a dialog gives back. */
  async settleCaret(): Promise<void> {
    await this.updateComplete;
    this.#onChange(false);
    this.#passOn();
  }

  #insert(text: string): void {
    if (this.editor) return this.editor.insert(text);
    const area = this.renderRoot.querySelector('.code + textarea') as HTMLTextAreaElement;
    area.setRangeText(text, area.selectionStart, area.selectionEnd, 'end');
    this.#onInput(area.value);
  }

  #onInput(text: string): void {
    this.store.dispatch(editText(text));
  }

  /** CodeMirror's update must end before the store changes. */
  #onChange(hasEdited: boolean): void {
    this.#pending = { hasEdited: hasEdited || !!this.#pending?.hasEdited };
    clearTimeout(this.#timer);
    const passOn = (): void => this.#passOn();
    if (this.#lastEditTook > SLOW_EDIT) this.#timer = setTimeout(passOn, TYPING_PAUSE);
    else if (this.#shown.length > LONG_TEXT) this.#timer = setTimeout(passOn);
    else queueMicrotask(passOn);
  }

  #passOn(): void {
    const { editor, store } = this;
    const pending = this.#pending;
    this.#pending = undefined;
    if (!editor || !pending) return;
    if (!pending.hasEdited) return store.dispatch(moveCaret(editor.caret));
    const start = performance.now();
    this.#shown = editor.text;
    store.dispatch(editText(this.#shown, editor.caret));
    this.#lastEditTook = performance.now() - start;
    editor.checkSoon();
  }

  #onLeft(): void {
    this.#onChange(false);
    queueMicrotask(() => this.#passOn());
  }

  /** Whatever is done next must find the text as it stands. */
  #onKey({ ctrlKey, metaKey, key }: KeyboardEvent): void {
    if (ctrlKey || metaKey || key === 'F5') this.#passOn();
  }

  #upgrade(Editor: typeof CodeEditor): void {
    const workNow = (): Work => this.store.work;
    const focused = this.renderRoot.querySelector('textarea:focus');
    this.#shown = workNow().editorText;
    this.editor = new Editor(this.renderRoot.querySelector('.code') as Element, this.#shown, {
      label: LABEL,
      get placeholder() {
        return placeholderOf(workNow());
      },
      get mappings() {
        const { puzzle } = workNow().journal;
        return puzzle.solid.allRotations.map((hold) => holdName(puzzle, hold));
      },
      check: () => (this.#pending?.hasEdited ? undefined : checkedIfQuick(workNow())),
      onChange: (hasEdited) => this.#onChange(hasEdited),
    });
    if (focused instanceof HTMLTextAreaElement) this.editor.focus(focused.selectionStart);
  }
}
