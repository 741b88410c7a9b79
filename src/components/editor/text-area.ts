import { html, nothing } from 'lit';
import type { ReactiveController, TemplateResult } from 'lit';
import type { ReadonlyJournal } from '../../model/journal/journal.js';
import { holdName } from '../../model/core/puzzle/hold.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { typeText } from '../../model/workspace/store/view-commands.js';
import type { Work } from '../../model/workspace/store/workspace.js';
import { loadCodeEditor } from '../base/on-demand.js';
import type { StoreElement } from '../base/store-element.js';
import { isForeignPaste } from '../files/foreign-text.js';
import { importPaste } from '../files/offer-import.js';
import { exampleMoves } from '../messages/example.js';
import type { Notice } from '../messages/notice.js';
import { check } from './check.js';
import type { Remark } from './check.js';
import type { CodeEditor } from './code-editor.js';
import { CurrentMove } from './current-move.js';

const LABEL = 'Editor';

/** What to try first. */
function placeholderOf({ notation, journal }: Work): string {
  const moves = exampleMoves(journal.puzzle);
  const example = notation === 'rbk' ? `trigger: ${moves}\n3trigger` : "R U R' U'\n(R2 U2)3";
  return `Write moves here, then press Run. Try:\n\n${example}`;
}

/**
 * Shows the editor's text. It is a plain text area until it comes into sight and CodeMirror has been
 * fetched, and stays one if that fails.
 */
export class TextArea implements ReactiveController {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  #editor?: CodeEditor;
  #watcher?: IntersectionObserver;
  /** The text that CodeMirror holds. */
  #shown = '';
  #work?: Work;
  /** Whether CodeMirror's text is being changed from here, not by typing. */
  #showing = false;
  #current?: CurrentMove;
  /** The step that was last highlighted. */
  #marked?: { journal: ReadonlyJournal; step: bigint };
  /** It hears of a paste, or of a link that is dropped, before CodeMirror does. */
  readonly #paste = {
    capture: true,
    handleEvent: (event: ClipboardEvent | DragEvent) => this.#onPaste(event),
  };

  constructor(host: StoreElement, notice: Notice) {
    this.#host = host;
    this.#notice = notice;
    host.addController(this);
  }

  hostConnected(): void {
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      void this.#upgrade(watcher);
    });
    watcher.observe(this.#host);
    this.#watcher = watcher;
  }

  hostDisconnected(): void {
    this.#watcher?.disconnect();
    this.#editor?.destroy();
    this.#editor = this.#watcher = undefined;
  }

  hostUpdated(): void {
    const { work } = this.#host.store;
    const { editorText, notation } = work;
    if (!this.#editor) return;
    this.#showing = true;
    if (editorText !== this.#shown) this.#editor.text = this.#shown = editorText;
    this.#showing = false;
    // Undo must not bring the text of one piece of work into another.
    if (work.id !== this.#work?.id) this.#editor.startAfresh();
    this.#work = work;
    this.#editor.standard = notation === 'standard';
    this.#editor.refreshPlaceholder();
    this.#showMove();
  }

  follow(store: CubeStore, signal: AbortSignal): void {
    // Typing changes the store from inside CodeMirror's update, which must end first.
    const onChange = (): void => queueMicrotask(() => this.#showMove());
    this.#current = new CurrentMove(store, signal, onChange);
  }

  #showMove(): void {
    const { journal, editorText } = this.#host.store.work;
    if (!this.#editor || !this.#current || editorText !== this.#shown) return;
    const { step, marks } = this.#current;
    // A text that has just been opened is read from the top.
    const hasMoved = this.#marked?.journal.id === journal.id && this.#marked.step !== step;
    this.#marked = { journal, step };
    this.#editor.showMoves(marks, hasMoved);
  }

  checkSoon(): void {
    this.#editor?.checkSoon();
  }

  show(error: Remark): void {
    this.#editor?.show(error);
  }

  render(): TemplateResult {
    const plain = html`<textarea
      aria-label=${LABEL}
      placeholder=${placeholderOf(this.#host.store.work)}
      spellcheck="false"
      .value=${this.#host.store.work.editorText}
      @paste=${this.#paste}
      @drop=${this.#paste}
      @input=${(event: Event) => this.#onInput((event.target as HTMLTextAreaElement).value)}
    ></textarea>`;
    return html`<div class="code" @paste=${this.#paste} @drop=${this.#paste}></div>
      ${this.#editor ? nothing : plain}`;
  }

  #onPaste(event: ClipboardEvent | DragEvent): void {
    const { store } = this.#host;
    const text =
      'dataTransfer' in event
        ? event.dataTransfer?.getData('url')
        : event.clipboardData?.getData('text');
    if (!text || !isForeignPaste(text, store.journal)) return;
    event.preventDefault();
    void importPaste(store, text, () => void this.#insert(text)).then((notice) =>
      this.#notice.show(notice),
    );
  }

  #insert(text: string): void {
    if (this.#editor) return this.#editor.insert(text);
    const area = this.#host.renderRoot.querySelector('.code + textarea') as HTMLTextAreaElement;
    area.setRangeText(text, area.selectionStart, area.selectionEnd, 'end');
    this.#onInput(area.value);
  }

  #onInput(text: string): void {
    if (this.#showing) return;
    this.#host.store.dispatch(typeText('editorText', (this.#shown = text)));
  }

  async #upgrade(watcher: IntersectionObserver): Promise<void> {
    const host = this.#host;
    try {
      const { CodeEditor } = await loadCodeEditor();
      if (watcher !== this.#watcher) return;
      const focused = host.renderRoot.querySelector('textarea:focus');
      this.#shown = host.store.work.editorText;
      this.#editor = new CodeEditor(
        host.renderRoot.querySelector('.code') as Element,
        this.#shown,
        {
          label: LABEL,
          get placeholder() {
            return placeholderOf(host.store.work);
          },
          get mappings() {
            const { puzzle } = host.store.journal;
            return puzzle.solid.allRotations.map((hold) => holdName(puzzle, hold));
          },
          check: (text) => check(host.store.work, text),
          onInput: (text) => this.#onInput(text),
        },
      );
      if (focused instanceof HTMLTextAreaElement) this.#editor.focus(focused.selectionStart);
      host.requestUpdate();
    } catch (error) {
      this.#notice.fail(error, 'The editor has no colours');
    }
  }
}
