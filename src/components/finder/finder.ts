import { html, nothing } from 'lit';
import type { CSSResultGroup, TemplateResult } from 'lit';
import type { SearchControls } from '../../model/search/in-worker.js';
import { turnScramble } from '../../model/text/notation/scramble.js';
import { isSolved } from '../../model/core/puzzle/hold.js';
import type { Puzzle } from '../../model/core/puzzle/puzzle.js';
import type { Change } from '../../model/workspace/store/change.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { arrange } from '../../model/workspace/finding/commands.js';
import { endSearch, reportProgress } from '../../model/workspace/searching/commands.js';
import { ignore, findFeature } from '../../model/workspace/finding/feature.js';
import { leaveMode } from '../../model/workspace/store/mode-commands.js';
import { paintingShown } from '../../model/workspace/painting/feature.js';
import { counted } from '../../model/messages/en/grammar.js';
import { inWords } from '../../model/messages/message.js';
import { loadFinder } from '../base/on-demand.js';
import { runSearch } from '../../model/workspace/searching/run-search.js';
import { StoreElement } from '../base/store-element.js';
import { takeShortcuts } from '../input/shortcuts.js';
import { Notice } from '../messages/notice.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { panelStyles } from '../styles/panel.js';
import { AnswerList } from './answer-list.js';
import type { Purpose } from './answer-list.js';
import { firstChoices } from '../../model/workspace/finding/choices.js';
import type { Choices } from '../../model/workspace/finding/choices.js';
import { EXAMPLES } from '../../model/workspace/finding/examples.js';
import type { Example } from '../../model/workspace/finding/examples.js';
import type { Row } from '../../model/workspace/finding/ask.js';
import { renderQuestion } from './question-form.js';
import { ReachLine } from './reach-line.js';
import { styles } from './styles.js';
import { changesJournal } from '../../model/workspace/store/change.js';
import { searchOf } from '../../model/workspace/searching/feature.js';

type Finding = Awaited<ReturnType<typeof loadFinder>>;

const MAX_ANSWERS = 30;
/** Once there are answers, longer ones aren't worth a longer wait than this. */
const MAX_EXTRA_MS = 3000;
const LONG_MS = 60_000;

/**
 * Searches for the sequences that solve the cube or a stage of it, or that make it, from chosen layers or
 * from the user's names. It also ranks the names that help. The search is fetched when first seen.
 *
 * @tag rubik-finder
 * @csspart button - Each button.
 */
export class RubikFinder extends StoreElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    buttonStyles,
    formStyles,
    panelStyles,
    styles,
  ];

  readonly #notice = new Notice(this);
  readonly #reach = new ReachLine(this);
  readonly #choicesFor = new Map<Puzzle, Choices>();
  #finding?: Finding;
  #list?: AnswerList;
  #isAwaited = false;
  #hadRows = false;
  /** The ready-made question that the form still shows. */
  #example?: Example;

  constructor() {
    super();
    takeShortcuts(this);
  }

  /** @internal */
  protected override follow(store: CubeStore, signal: AbortSignal): void {
    super.follow(store, signal);
    const leave = (): void => {
      if (store.work.mode === 'finding') store.dispatch(leaveMode());
      if (searchOf(store.work)?.goal === 'sequences') store.dispatch(endSearch());
    };
    const details = this.closest('details');
    // Out of sight, nothing could end them.
    const onToggle = (): void =>
      details?.open ? details.firstElementChild?.scrollIntoView({ block: 'nearest' }) : leave();
    details?.addEventListener('toggle', onToggle, { signal });
    this.addEventListener('keydown', ({ key }) => key === 'Escape' && leave(), { signal });
    signal.addEventListener('abort', () => {
      this.#list = undefined;
      leave();
    });
  }

  /** @internal */
  protected override storeChanged(change: Change): void {
    if (this.#list && !this.#list.isReadable) {
      this.#list = undefined;
      this.#stop();
    }
    // Above a list the words stay, or its rows would move under the pointer.
    if (changesJournal(change) && !this.#list?.rows.length) this.#notice.say('');
    this.#isAwaited &&= !changesJournal(change);
    super.storeChanged(change);
  }

  get #choices(): Choices {
    const { puzzle } = this.store.journal;
    if (!this.#choicesFor.has(puzzle)) this.#choicesFor.set(puzzle, firstChoices(puzzle));
    return this.#choicesFor.get(puzzle) as Choices;
  }

  get #isSearching(): boolean {
    return searchOf(this.store.work)?.goal === 'sequences';
  }

  protected override render(): TemplateResult {
    const { store } = this;
    const examples = EXAMPLES.filter(({ suits }) => suits(store.journal.puzzle));
    const onSubmit = (event: Event): void => {
      event.preventDefault();
      void this.#find();
    };
    this.#reach.refresh(this.#choices);
    return html`
      <div class="row examples" role="group" aria-label="Ready-made questions">
        ${examples.map((example) => html`<button part="button" @click=${({ detail }: MouseEvent) => detail > 1 || this.#try(example)}>${example.label}</button>`)}
      </div>
      <form @submit=${onSubmit}>
        ${renderQuestion(
          store,
          this.#choices,
          (change) => this.#choose(change),
          (error) => this.#notice.fail(error),
        )}
        <div class="row">
          <button part="button" class="primary grow" @click=${this.#onFindOrStop}>
            ${this.#isSearching ? 'Stop' : 'Find'}
          </button>
          <button
            part="button"
            type="button"
            title="Rank every name, mapping and inverse by the pieces that it brings home"
            @click=${this.#rankNames}
          >
            Which name helps?
          </button>
        </div>
        <p class="soft" aria-live="polite">${this.#reach.text}</p>
      </form>
      <div class="outcome">
        <p class="soft" role="status">${this.#progress()}</p>
        ${this.#notice.render()}
      </div>
      ${this.#list?.render() ?? nothing}
    `;
  }

  /** Brings the answers into sight when the first comes, and again when the words above them do. */
  protected override updated(): void {
    const rows = this.#list?.rows.length ?? 0;
    if (!this.#isAwaited || (this.#isSearching && (!rows || this.#hadRows))) return;
    this.#hadRows = rows > 0;
    this.#isAwaited = this.#isSearching || !this.#notice.isShown;
    this.renderRoot
      .querySelector(rows ? '.answers' : '.outcome')
      ?.scrollIntoView({ block: 'nearest' });
  }

  #progress(): string {
    if (!this.#isSearching) return '';
    const { ruledOut = 0, nextMs = 0 } = searchOf(this.store.work) ?? {};
    const message = this.#finding?.progressMessage({ ruledOut, nextMs });
    const words = message ? inWords(message) : 'Searching.';
    return nextMs < LONG_MS ? words : `${words} Fewer layers or a smaller goal would be quicker.`;
  }

  #choose(change: Partial<Choices>): void {
    this.#choicesFor.set(this.store.journal.puzzle, { ...this.#choices, ...change });
    this.#example = this.#list = undefined;
    if (change.aim === 'crosses' && this.store.work.mode === 'finding')
      this.store.dispatch(leaveMode());
    this.#stop();
    this.#notice.say('');
  }

  #stop(): void {
    this.#isAwaited = false;
    if (this.#isSearching) this.store.dispatch(endSearch());
  }

  /** The second click of a double click would stop what the first has started. */
  #onFindOrStop(event: MouseEvent): void {
    if (event.detail < 2 && !this.#isSearching) return;
    event.preventDefault();
    if (event.detail > 1) return;
    const { ruledOut } = searchOf(this.store.work) ?? {};
    this.#stop();
    const none = ruledOut && !this.#list?.rows.length;
    this.#notice.say(
      none ? `Stopped. No answer has ${counted(ruledOut, 'move')} or fewer.` : 'Stopped.',
    );
  }

  #try(example: Example): void {
    const { store } = this;
    const { puzzle } = store.journal;
    if (example.arranging) store.dispatch(arrange(example.arranging(puzzle)));
    else if (!paintingShown(store.work) && isSolved(store.journal))
      store.runAlg(turnScramble(puzzle));
    store.dispatch(ignore([]));
    this.#choose({ ...firstChoices(puzzle), ...example.choices });
    this.#example = example;
    void this.#find(example.lesson);
  }

  async #find(lesson = ''): Promise<void> {
    const choices = this.#choices;
    const { aim, arrows, means, leftOut } = choices;
    const usesNames = means === 'names' || means === 'both';
    const purpose = {
      makes: aim === 'make',
      arrows,
      usesNames,
      leftOut,
      name: this.#example?.name ?? 'found',
    };
    const { store } = this;
    const count = await this.#search(purpose, ({ answerRows }, watching) =>
      answerRows(store.journal, choices, findFeature.of(store.work).ignored, watching),
    );
    if (count === undefined) return;
    if (aim === 'crosses') this.#list?.rows.sort((a, b) => a.length - b.length);
    this.#notice.say(
      count ? lesson || `${counted(count, 'answer')}, shortest first.` : 'There is no answer.',
    );
  }

  async #rankNames(): Promise<void> {
    const purpose = { makes: false, arrows: false, usesNames: true, leftOut: [], name: 'helper' };
    const count = await this.#search(purpose, ({ helpRows }, watching) =>
      helpRows(this.store.journal, this.#choices, watching),
    );
    if (count === undefined) return;
    this.#notice.say(
      count ? 'The best come first.' : 'No name brings more pieces home than it disturbs.',
    );
  }

  /** Lists answers as they come. Returns how many, unless it is stopped or fails. */
  #search(
    purpose: Purpose,
    ask: (finding: Finding, watching: SearchControls) => AsyncGenerator<Row, void>,
  ): Promise<number | undefined> {
    const { store } = this;
    this.#notice.say('');
    this.#list = undefined;
    this.#isAwaited = true;
    this.#hadRows = false;
    const work = async (signal: AbortSignal): Promise<number> => {
      this.#finding = await loadFinder();
      signal.throwIfAborted();
      const { rows } = (this.#list = new AnswerList(this, this.#notice, purpose));
      const enough = new AbortController();
      const watching: SearchControls = {
        signal: AbortSignal.any([signal, enough.signal]),
        onProgress: (progress) => {
          if (rows.length && progress.nextMs > MAX_EXTRA_MS) enough.abort();
          else store.dispatch(reportProgress(progress));
        },
      };
      try {
        for await (const row of ask(this.#finding, watching)) {
          this.requestUpdate();
          if (rows.push(row) === MAX_ANSWERS) break;
        }
      } catch (error) {
        if (!enough.signal.aborted) throw error;
      }
      return rows.length;
    };
    return runSearch(store, 'sequences', work, (error) =>
      this.#notice.fail((error as Error).message),
    );
  }
}
