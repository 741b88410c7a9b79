import { css, html, nothing } from 'lit';
import type { CSSResultGroup, TemplateResult } from 'lit';
import { parseRbk } from '../../model/text/rbk/parse.js';
import { printMove } from '../../model/text/rbk/print.js';
import { hasRandomScramble, restoresArrows } from '../../model/solvers/registry.js';
import type { Change } from '../../model/workspace/store/change.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { dropGuide } from '../../model/workspace/following/commands.js';
import { endSearch } from '../../model/workspace/searching/commands.js';
import type { Search } from '../../model/workspace/searching/feature.js';
import { counted } from '../../model/messages/en/grammar.js';
import { quote } from '../../model/messages/quote.js';
import { keepOffering, isOffered } from '../../model/workspace/store/offers.js';
import { StoreElement } from '../base/store-element.js';
import { takeShortcuts } from '../input/shortcuts.js';
import { Notice } from '../messages/notice.js';
import { renderExchanged } from '../paint/exchanged.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { panelStyles } from '../styles/panel.js';
import { renderGuide } from './guide.js';
import { randomStateScramble, solveShown, turnsToShown } from './search.js';
import { changesJournal } from '../../model/workspace/store/change.js';
import { searchOf, searchFeature } from '../../model/workspace/searching/feature.js';
import { defineName, describeDefinition } from '../../model/workspace/store/name-commands.js';
import { inWords } from '../../model/messages/message.js';
import { reveal } from '../base/visibility.js';
import { RubikFollow } from '../follow/follow.js';

const styles = css`
  .moves {
    -webkit-user-select: all;
    user-select: all;
  }
  mark {
    border-radius: 3px;
    background: var(--accent);
    color: light-dark(#fff, #0b1220);
  }
  .steps {
    display: grid;
    gap: 8px;
  }
  summary {
    padding-block: 6px;
    cursor: pointer;
  }
  details p {
    margin-block: 4px;
  }
  progress {
    width: 100%;
  }
`;

/**
 * Solves a puzzle and walks through the answer, or says why the cube can't be solved. It also names an
 * arrangement, and scrambles to a uniformly random state. The solver is fetched when first used.
 *
 * @tag rubik-solver
 * @csspart button - Each button.
 */
export class RubikSolver extends StoreElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    buttonStyles,
    formStyles,
    panelStyles,
    styles,
  ];

  /** @internal */
  static override dependencies = { 'rubik-follow': RubikFollow };

  readonly #notice = new Notice(this);
  readonly #choices = { optimal: false, arrows: false };
  /** A name that is in use, while the user is asked whether to replace it. */
  #taken?: string;
  /** What the last update showed, to tell when a solution is asked for, arrives or is taken up again. */
  #was: 'idle' | 'searching' | 'following' = 'idle';

  constructor() {
    super();
    takeShortcuts(this);
  }

  /** @internal */
  protected override follow(store: CubeStore, signal: AbortSignal): void {
    super.follow(store, signal);
    keepOffering(store, { name: 'solve' }, signal);
    signal.addEventListener('abort', () => {
      // Without this element, nothing could end them.
      if (isOffered(store.workspace, 'solve')) return;
      if (searchOf(store.work)?.goal !== 'sequences') store.dispatch(endSearch());
      store.dispatch(dropGuide());
    });
  }

  /** @internal */
  protected override storeChanged(change: Change): void {
    if (changesJournal(change)) this.#notice.say('');
    super.storeChanged(change);
  }

  /** The search under way, unless it is the finder's. */
  get #search(): Search | undefined {
    const { search } = searchFeature.of(this.store.work);
    return search?.goal === 'sequences' ? undefined : search;
  }

  protected override updated(): void {
    const { work } = this.store;
    const search = searchOf(work);
    const now =
      search?.goal === 'solution' ? 'searching' : work.mode === 'following' ? 'following' : 'idle';
    if (now !== 'idle' && this.#was === 'idle') reveal(this);
    if (now === 'following' && this.#was === 'searching') {
      this.renderRoot.querySelector<HTMLElement>('rubik-follow')?.focus();
    }
    this.#was = now;
  }

  protected override render(): TemplateResult {
    const { puzzle } = this.store.journal;
    const choice = (key: 'optimal' | 'arrows', label: string, title: string): TemplateResult =>
      html`<label part="button" class="button row" title=${title}>
        <input
          type="checkbox"
          .checked=${this.#choices[key]}
          @change=${() => (this.#choices[key] = !this.#choices[key])}
        />${label}
      </label>`;
    const { diagnosis = [], searchFailure } = searchFeature.of(this.store.work);
    const running = this.#search;
    return html`
      <div class="row">
        <button part="button" class="primary grow" @click=${this.#solveOrStop}>
          ${running ? 'Stop' : 'Solve'}
        </button>
        ${puzzle.name === '3x3x3' ? choice('optimal', 'Shortest', 'Prove that no solution is shorter. This can take very long.') : nothing}
        ${restoresArrows(puzzle) ? choice('arrows', 'Arrows', 'Turn the centres upright too, as a picture cube needs.') : nothing}
      </div>
      ${running ? this.#renderProgress(running) : nothing}
      <div class="error" role="alert" ?hidden=${!diagnosis.length}>
        <h2>This cube can't be solved</h2>
        <ul>
          ${diagnosis.map(({ message }) => html`<li>${message}</li>`)}
        </ul>
      </div>
      <p class="error" role="alert" ?hidden=${!searchFailure}>${searchFailure}</p>
      ${renderExchanged(this.store.work)} ${renderGuide(this.store)}
      <hr />
      <form class="row" @submit=${this.#onName}>
        <input
          class="grow"
          type="text"
          size="10"
          aria-label="Name"
          placeholder="A name for this cube"
          autocapitalize="off"
        />
        <button part="button" title="Define a sequence that makes this cube from a solved one">
          Name this
        </button>
      </form>
      ${this.#renderQuestion()}
      <button part="button" ?hidden=${!hasRandomScramble(puzzle)} @click=${this.#scramble}>
        Scramble to a random state
      </button>
      <div class="row">${this.#notice.render()}</div>
    `;
  }

  #renderProgress({ tables = 1, ruledOut }: Search): TemplateResult {
    if (tables < 1) {
      return html`<label class="soft"
        >Building the tables, once only<progress .value=${tables}></progress
      ></label>`;
    }
    const none = ruledOut ? ` No solution has ${counted(ruledOut, 'turn')} or fewer.` : '';
    return html`<p class="soft" role="status">Searching.${none}</p>`;
  }

  #renderQuestion(): TemplateResult | typeof nothing {
    const name = this.#taken;
    if (!name) return nothing;
    const cancel = (): void => {
      this.#taken = undefined;
      this.requestUpdate();
    };
    return html`<div class="row">
      <span class="grow" role="alert">${quote(name)} is in use. Replace it?</span>
      <button part="button" @click=${() => this.#name(name)}>Replace it</button>
      <button part="button" @click=${cancel}>Cancel</button>
    </div>`;
  }

  /** The second click of a double click would stop what the first has started. */
  #solveOrStop({ detail }: MouseEvent): void {
    const { store } = this;
    if (detail > 1) return;
    this.#notice.say('');
    if (this.#search) store.dispatch(endSearch());
    else void solveShown(store, this.#choices);
  }

  #onName(event: Event): void {
    event.preventDefault();
    const name = (event.target as Element).querySelector('input')?.value.trim() ?? '';
    if (!this.store.journal.names.has(name)) return void this.#name(name);
    this.#taken = name;
    this.requestUpdate();
  }

  async #name(name: string): Promise<void> {
    const { store } = this;
    const { puzzle } = store.journal;
    this.#taken = undefined;
    try {
      if (!/^\w+$/.test(name)) throw new Error('Give a name of letters, digits and _.');
      parseRbk(puzzle, `${name}:`);
      this.#notice.say('');
      // A proof that nothing is shorter can take hours, and a name doesn't need one.
      const turns = await turnsToShown(store, { arrows: this.#choices.arrows });
      if (!turns) return;
      if (!turns.length) throw new Error('This cube is solved, so there is nothing to name.');
      const moves = turns.map((turn) => printMove(puzzle, turn)).join(' ');
      const defined = describeDefinition(store.journal, name, moves);
      store.dispatch(defineName(name, moves));
      this.#notice.say(inWords(defined));
    } catch (error) {
      this.#notice.fail(error);
    }
  }

  async #scramble(): Promise<void> {
    const { store } = this;
    this.#notice.say('');
    const scramble = await randomStateScramble(store);
    if (!scramble) return;
    store.runAlg(scramble);
    this.#notice.say(`Scramble: ${scramble}`);
  }
}
