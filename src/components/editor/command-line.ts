import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { renderNotationSwitch } from './notation-switch.js';
import type { Notice } from '../messages/notice.js';
import type { StoreElement } from '../base/store-element.js';
import { setDraft } from './draft.js';

/** One line that Enter runs. The arrow keys go back and forth through the lines run before. */
export class CommandLine {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  readonly #run: (text: string) => boolean;
  /** The lines that were run, then the one being typed. */
  readonly #lines = [''];
  #index = 0;

  /** @param run Runs a line, and returns whether it was good. */
  constructor(host: StoreElement, notice: Notice, run: (text: string) => boolean) {
    this.#host = host;
    this.#notice = notice;
    this.#run = run;
  }

  get text(): string {
    return this.#host.store.view.command ?? '';
  }

  render(): TemplateResult {
    const { view, journal } = this.#host.store;
    const inRbk = journal.puzzle.shape.kind === 'cube' ? 'r w -r -w' : "{R U R' U'}";
    return html`<div class="row command">
      <input
        class="grow mono"
        type="text"
        aria-label="Command"
        placeholder="Type ${view.notation === 'rbk' ? inRbk : "R U R' U'"}, then Enter"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="go"
        .value=${this.text}
        @input=${(event: Event) => this.show((event.target as HTMLInputElement).value)}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
        @paste=${(event: ClipboardEvent) => this.#onPaste(event)}
      />
      ${renderNotationSwitch(view, 'Notation')}
    </div>`;
  }

  show(text: string): void {
    this.#host.store.view.set({ command: text }, 'input');
    this.#host.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const lines = this.#lines;
    const last = lines.length - 1;
    if (event.isComposing) return;
    // With no text to undo, the shortcut is meant for the cube.
    if (!this.text && (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z') {
      event.preventDefault();
      return this.#host.store[event.shiftKey ? 'redo' : 'undo']();
    }
    if (event.key === 'Enter') {
      if (!this.text.trim() || !this.#run(this.text)) return;
      lines.splice(last, 1, ...(lines[last - 1] === this.text ? [] : [this.text]), '');
      this.#index = lines.length - 1;
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      if (this.#index === last) lines[last] = this.text;
      this.#index = Math.max(0, Math.min(last, this.#index + (event.key === 'ArrowUp' ? -1 : 1)));
    } else return;
    event.preventDefault();
    this.show(((event.target as HTMLInputElement).value = lines[this.#index]));
  }

  /** One line would join them, and a comment would then swallow the rest. They go in the editor. */
  #onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text').trim() ?? '';
    if (!/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    const { store } = this.#host;
    setDraft(store, [store.journal.draft.trimEnd(), pasted].filter(Boolean).join('\n'));
    this.#notice.say('Those lines are now in the editor. Press Run.');
  }
}
