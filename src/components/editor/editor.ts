import { html } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import type { Change } from '../../model/workspace/store/change.js';
import { runAlgLines } from '../../model/workspace/store/commands.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { chooseNotation, typeText } from '../../model/workspace/store/view-commands.js';
import { counted } from '../../model/messages/en/grammar.js';
import { clip } from '../../model/messages/quote.js';
import { StoreElement } from '../base/store-element.js';
import { fileDrop, openFile } from '../files/open-file.js';
import { takeShortcuts } from '../input/shortcuts.js';
import { Notice } from '../messages/notice.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { check } from './check.js';
import type { Remark } from './check.js';
import { CommandLine } from './command-line.js';
import { originsOf } from './current-move.js';
import { MethodCheck } from './method-check.js';
import { Readings, readingsOfDoubt, readingsOfMistake } from './readings.js';
import type { Reading } from './readings.js';
import { SequenceTools } from './sequence-tools.js';
import { styles } from './styles.js';
import { TextArea } from './text-area.js';
import { offerToOpenFiles } from '../input/view-input.js';

const withPlace = ({ line, column, message }: Remark): string =>
  `Line ${line}, column ${column}: ${message}`;

/**
 * The command line, the text editor and the sequence tools. It loads or imports a dropped file, and
 * fetches CodeMirror when it first comes into sight.
 *
 * @tag rbk-editor
 * @slot samples - Links to .rbk files. A click loads one.
 * @csspart button - Each button.
 */
export class RbkEditor extends StoreElement {
  static override styles: CSSResultGroup = [baseStyles, buttonStyles, formStyles, styles];
  static override properties: PropertyDeclarations = {
    value: { attribute: false, noAccessor: true },
  };

  readonly #notice = new Notice(this);
  readonly #readings = new Readings(this);
  readonly #area = new TextArea(this, this.#notice);
  readonly #command = new CommandLine(this, this.#notice, (text) => !this.#run(text, true));
  readonly #tools = new SequenceTools(this, this.#command, this.#notice);
  readonly #method = new MethodCheck(this, this.#notice, (mistake) => this.#area.show(mistake));
  readonly #fileDrop = fileDrop(async ([file]) =>
    this.#notice.show(await openFile(this.store, file)),
  );
  /** Text that was set before the element was in a document, and so before it knew its store. */
  #pending?: string;

  /** The text in the editor. Setting it runs nothing. */
  get value(): string {
    return this.#pending ?? this.store.work.editorText;
  }

  set value(text: string) {
    if (this.isConnected) this.store.dispatch(typeText('editorText', String(text)));
    else this.#pending = String(text);
    this.requestUpdate();
  }

  constructor() {
    super();
    takeShortcuts(this);
    for (const type of ['dragover', 'drop']) this.addEventListener(type, this.#fileDrop, true);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#pending !== undefined) this.value = this.#pending;
    this.#pending = undefined;
  }

  /** @internal */
  protected override follow(store: CubeStore, signal: AbortSignal): void {
    super.follow(store, signal);
    offerToOpenFiles(store, signal, async (file) => this.#notice.show(await openFile(store, file)));
    this.#area.follow(store, signal);
  }

  /** @internal */
  protected override storeChanged(change: Change): void {
    if (change.added || change.defined || change.startedAfresh) this.#area.checkSoon();
    if (change.startedAfresh) {
      this.#notice.say('');
      this.#command.forgetPaste();
    }
    if (this.#readings.dropIfStale(change.defined)) this.#notice.say('');
    super.storeChanged(change);
  }

  protected override render(): TemplateResult {
    const hasSamples = !!this.querySelector('[slot=samples]');
    return html`
      ${this.#command.render()}
      <div class="row notice ${this.#notice.isShown ? '' : 'empty'}">${this.#notice.render()}</div>
      ${this.#readings.render()}
      <div class="text" @keydown=${this.#onKey}>${this.#area.render()}</div>
      <div class="row samples">
        <button part="button" class="primary" title="Ctrl+Enter" @click=${this.#runText}>
          Run
        </button>
        ${this.#method.renderButton()}
        <span class="soft" ?hidden=${!hasSamples}>Samples:</span>
        <slot
          name="samples"
          @click=${this.#openSample}
          @slotchange=${() => this.requestUpdate()}
        ></slot>
      </div>
      ${this.#method.renderReport()} ${this.#tools.render()}
    `;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    this.#runText();
  }

  #runText(): void {
    const error = this.#run(this.#command.textToRun(this.value), false);
    if (error) this.#area.show(error);
    else this.#command.forgetPaste();
  }

  #ask(readings: readonly Reading[], text: string, isLine: boolean): void {
    const field = isLine ? 'commandText' : 'editorText';
    this.#readings.ask(readings, field, (reading) => {
      const { store } = this;
      // The lines before a paste were blanked out, and stay as they are.
      const start = isLine ? 0 : text.search(/\S/);
      store.dispatch(chooseNotation(reading.notation));
      store.dispatch(
        typeText(field, store.work[field].slice(0, start) + reading.text.slice(start)),
      );
      // The button goes, and would take the focus with it.
      this.renderRoot.querySelector<HTMLElement>(isLine ? 'input' : '.primary')?.focus();
      if (isLine) this.#command.submit();
      else this.#runText();
    });
  }

  /** Runs text in the chosen notation and reports on it. Returns the mistake or doubt that stopped it, if any. */
  #run(text: string, isLine: boolean): Remark | undefined {
    const { store } = this;
    const { errors, warnings, questions, comment, explain, sequenceOn } = check(store.work, text);
    this.#readings.drop();
    if (errors.length) {
      const more = errors.length > 1 ? ` (${counted(errors.length - 1, 'more mistake')})` : '';
      this.#notice.fail(withPlace(errors[0]) + more);
      this.#ask(readingsOfMistake(store.work, text), text, isLine);
      return errors[0];
    }
    const open = this.#readings.unanswered(text, questions);
    if (open.length) {
      const alike = open.filter(({ doubt }) => doubt === open[0].doubt).length > 1;
      this.#notice.say(
        `Not run yet. ${withPlace(open[0])}${alike ? ' Your answer holds for all that is like it in this text.' : ''}`,
      );
      this.#ask(readingsOfDoubt(store.work, text, open), text, isLine);
      return open[0];
    }
    const { position, journal } = store;
    const notes = journal.notes.length;
    const run = (): void =>
      store.work.notation === 'rbk' ? store.runRbk(text) : store.dispatch(runAlgLines(text));
    const origins = originsOf(store);
    const source = this.value;
    run();
    if (isLine) this.#tools.keep(sequenceOn(1));
    else origins.record(source, journal, store.journal);
    const defined = store.journal.notes.slice(notes).filter(({ definition }) => definition).length;
    const report = isLine
      ? `${clip(text.trim(), 60)} ${comment(1)}${explain(1) && ` — ${explain(1)}`}`
      : `Ran ${counted(store.position - position, 'step')} and made ${counted(defined, 'definition')}.`;
    this.#notice.say(warnings.length ? `${report} ${withPlace(warnings[0])}` : report);
  }

  async #openSample(event: MouseEvent): Promise<void> {
    const link = (event.target as Element).closest('a');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const name = link.pathname.replace(/.*\//, '');
    try {
      const response = await fetch(link.href).catch(() => {
        throw new Error('It could not be fetched. Check the connection.');
      });
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
      this.#notice.show(await openFile(this.store, new File([await response.blob()], name)));
    } catch (error) {
      this.#notice.fail(error, name);
    }
  }
}
