import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { isMethod } from '../../model/text/rbk/stage-lines.js';
import { runFromSolved } from '../../model/workspace/lessons/commands.js';
import { counted } from '../../model/messages/en/grammar.js';
import { ParseError } from '../../model/core/errors/parse-error.js';
import type { MethodReport } from '../../model/teaching/check-method.js';
import { readMethod } from '../../model/teaching/read-method.js';
import { loadTutor } from '../base/on-demand.js';
import type { StoreElement } from '../base/store-element.js';
import type { Notice } from '../messages/notice.js';
import { inWords } from '../../model/messages/message.js';

const CUBES = 100;

/** The text that is being checked, or was. */
interface Checked {
  text: string;
  puzzle: string;
  running?: AbortController;
  report?: MethodReport;
}

/** Check this method: it teaches random cubes by the editor's text, and reports on each stage. */
export class MethodCheck {
  readonly #host: StoreElement;
  readonly #notice: Notice;
  readonly #show: (mistake: ParseError) => void;
  #checked?: Checked;

  /** @param show Puts the editor's cursor on a mistake. */
  constructor(host: StoreElement, notice: Notice, show: (mistake: ParseError) => void) {
    this.#host = host;
    this.#notice = notice;
    this.#show = show;
    host.addController({
      hostDisconnected: () => this.#drop(),
      hostUpdate: () => {
        const { work, puzzle } = host.store;
        if (this.#checked?.text !== work.editorText || this.#checked.puzzle !== puzzle)
          this.#drop();
      },
    });
  }

  #drop(): void {
    this.#checked?.running?.abort();
    this.#checked = undefined;
  }

  renderButton(): TemplateResult | typeof nothing {
    if (!isMethod(this.#host.store.work.editorText)) return nothing;
    const running = this.#checked?.running;
    const onClick = ({ detail }: MouseEvent): void => {
      if (detail < 2) void (running ? running.abort() : this.#check());
    };
    return html`<button part="button" @click=${onClick}>
      ${running ? 'Stop the check' : 'Check this method'}
    </button>`;
  }

  renderReport(): TemplateResult | typeof nothing {
    const { report, running } = this.#checked ?? {};
    if (!report) return nothing;
    const { cubes, stages, stuck } = report;
    if (stuck) {
      return html`<div class="row report">
        <p class="error" role="alert">${inWords(stuck.message)}</p>
        <button
          part="button"
          @click=${() => this.#host.store.dispatch(runFromSolved(0, stuck.moves))}
        >
          Show that cube
        </button>
      </div>`;
    }
    const total = stages.reduce((sum, { mean }) => sum + mean, 0);
    return html`<div class="report" tabindex="0">
      <p role=${running ? nothing : 'status'}>
        It solved ${counted(cubes, 'random cube')}${running ? ' so far' : ''}, in a mean of
        ${total.toFixed(1)} turns.
      </p>
      <p class="soft">
        ${stages.map(({ name, mean }) => `${name}: ${mean.toFixed(1)}`).join(' · ')}
      </p>
    </div>`;
  }

  async #check(): Promise<void> {
    const { store } = this.#host;
    const running = new AbortController();
    const checked: Checked = { text: store.work.editorText, puzzle: store.puzzle, running };
    this.#checked = checked;
    this.#host.requestUpdate();
    this.#notice.say('');
    try {
      const method = readMethod(store.journal.puzzle, checked.text);
      if (method.puzzle.name !== store.puzzle)
        throw new RangeError(`This method is for a ${method.puzzle.name}. Pick that puzzle first.`);
      const { checkMethod } = await loadTutor();
      for await (const report of checkMethod(method, CUBES, Math.random, running.signal)) {
        checked.report = report;
        this.#host.requestUpdate();
        // A method of cases alone never waits for the worker, so the page would stand still.
        await new Promise((resolve) => setTimeout(resolve));
      }
    } catch (error) {
      if (!running.signal.aborted) this.#notice.fail(error);
      if (error instanceof ParseError) this.#show(error);
    }
    checked.running = undefined;
    this.#host.requestUpdate();
  }
}
