import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { typeText } from '../../model/workspace/store/view-commands.js';
import type { StoreElement } from '../base/store-element.js';
import { isForeignPaste } from '../files/foreign-text.js';
import { importPaste } from '../files/offer-import.js';
import { redoShown, undoShown } from '../input/shortcuts.js';
import { exampleMoves } from '../messages/example.js';
import type { Notice } from '../messages/notice.js';
import { renderNotationSwitch } from './notation-switch.js';

/** One line that Enter runs. The arrow keys go back and forth through the lines run before. */
export class CommandLine {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  readonly #run: (text: string) => boolean;
  /** The lines that were run, then the one being typed. */
  readonly #lines = [''];
  #index = 0;
  /** What the editor held before lines were pasted here, until they are run. */
  #beforePaste?: string;

  /** @param run Runs a line, and returns whether it was good. */
  constructor(host: StoreElement, notice: Notice, run: (text: string) => boolean) {
    this.#host = host;
    this.#notice = notice;
    this.#run = run;
  }

  get text(): string {
    return this.#host.store.work.commandText;
  }

  render(): TemplateResult {
    const { store } = this.#host;
    const { notation, journal } = store.work;
    const inRbk = exampleMoves(journal.puzzle);
    return html`<div class="row command">
      <input
        class="grow mono"
        type="text"
        aria-label="Command"
        placeholder="Type ${notation === 'rbk' ? inRbk : "R U R' U'"}, then Enter"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="go"
        .value=${live(this.text)}
        @input=${(event: Event) => this.show((event.target as HTMLInputElement).value)}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
        @paste=${(event: ClipboardEvent) => this.#onPaste(event)}
      />
      ${renderNotationSwitch(store, 'Notation')}
    </div>`;
  }

  show(text: string): void {
    this.#host.store.dispatch(typeText('commandText', text));
  }

  /** Runs the line, and if it was good, makes way for the next. */
  submit(): void {
    const { text } = this;
    const lines = this.#lines;
    const last = lines.length - 1;
    if (!text.trim() || !this.#run(text)) return;
    lines.splice(last, 1, ...(lines[last - 1] === text ? [] : [text]), '');
    this.#index = lines.length - 1;
    this.show('');
  }

  /** The editor's text, with all before the pasted lines blanked out, so that they keep their places. */
  textToRun(text: string): string {
    const before = this.#beforePaste ?? '';
    if (!text.startsWith(before) || !text.slice(before.length).trim()) return text;
    return before.replace(/[^\r\n]/g, ' ') + text.slice(before.length);
  }

  forgetPaste(): void {
    this.#beforePaste = undefined;
  }

  #onKey(event: KeyboardEvent): void {
    const lines = this.#lines;
    const last = lines.length - 1;
    if (event.isComposing) return;
    // With no text to undo, the shortcut is meant for the cube.
    if (!this.text && (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z') {
      event.preventDefault();
      return (event.shiftKey ? redoShown : undoShown)(this.#host.store);
    }
    if (event.key === 'Enter') this.submit();
    else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      if (this.#index === last) lines[last] = this.text;
      this.#index = Math.max(0, Math.min(last, this.#index + (event.key === 'ArrowUp' ? -1 : 1)));
      this.show(lines[this.#index]);
    } else return;
    event.preventDefault();
    (event.target as HTMLInputElement).value = this.text;
  }

  #onPaste(event: ClipboardEvent): void {
    const { store } = this.#host;
    const input = event.target as HTMLInputElement;
    const text = event.clipboardData?.getData('text') ?? '';
    const pasted = text.trim();
    const isLines = /[\r\n]/.test(pasted);
    const paste = (): void => {
      if (isLines) return this.#pasteLines(pasted);
      input.setRangeText(pasted, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
      this.show(input.value);
    };
    if (isForeignPaste(text, store.journal))
      void importPaste(store, text, () => void paste()).then((notice) => this.#notice.show(notice));
    else if (isLines) paste();
    else return;
    event.preventDefault();
  }

  /** One line would join them, and a comment would then swallow the rest. They go in the editor. */
  #pasteLines(pasted: string): void {
    const { store } = this.#host;
    const held = store.work.editorText.trimEnd();
    const before = held && `${held}\n`;
    if (this.#beforePaste === undefined || !before.startsWith(this.#beforePaste)) {
      this.#beforePaste = before;
    }
    store.dispatch(typeText('editorText', before + pasted));
    const only = this.#beforePaste ? ' to run only them' : '';
    this.#notice.say(`Those lines are now in the editor. Press Run${only}.`);
  }
}
