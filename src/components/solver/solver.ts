import { css, html, nothing } from 'lit';
import type { CSSResultGroup, TemplateResult } from 'lit';
import { printTurn } from '../../model/notation/print-turn.js';
import type { Turn } from '../../model/puzzle/shape.js';
import { parseRbk } from '../../model/rbk/parse.js';
import { printMove } from '../../model/rbk/print.js';
import { counted } from '../../model/text/counted.js';
import type { Problem } from '../../model/solver/diagnose.js';
import type { SolveProgress } from '../../model/solver/solve.js';
import type { CubeChangeEvent, CubeStore } from '../../model/store/cube-store.js';
import { formStyles } from '../styles/form.js';
import { Notice } from '../messages/notice.js';
import { loadSolver } from '../base/on-demand.js';
import { panelStyles, reveal } from '../styles/panel.js';
import { StoreElement } from '../base/store-element.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { Answer, ownTurns } from './answer.js';

type Solving = Awaited<ReturnType<typeof loadSolver>>;

const styles = css`
  .moves {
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
  .next {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 4.4em;
    padding: 4px 12px;
    border-radius: 8px;
    background: var(--tint);
  }
  .next b {
    min-width: 1.5em;
    font-size: 2.2em;
  }
  progress {
    width: 100%;
  }
`;

/** Long enough to take a turn or two off the first answer, and too short to feel. */
const POLISH_MS = 150;

const backwards = (turns: Turn[]): Turn[] =>
  turns.map((turn) => ({ ...turn, amount: -turn.amount })).reverse();

/**
 * Solves a 3x3x3 and walks through the answer, or says why the cube can't be solved. It also names an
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

  readonly #notice = new Notice(this);
  readonly #choices = { optimal: false, arrows: false };
  #running?: AbortController;
  #progress: SolveProgress = {};
  #answer?: Answer;
  #problems: Problem[] = [];

  /** @internal */
  protected override follow(store: CubeStore): () => void {
    const stop = super.follow(store);
    const onRequest = async (): Promise<void> => {
      reveal(this);
      await this.#solve();
      await this.updateComplete;
      this.renderRoot.querySelector<HTMLElement>('.steps .primary')?.focus();
    };
    store.view.addEventListener('solve', onRequest);
    store.view.set({ canSolve: true });
    return () => {
      store.view.set({ canSolve: false });
      stop();
      store.view.removeEventListener('solve', onRequest);
      this.#drop();
    };
  }

  /** @internal */
  protected override storeChanged(event: CubeChangeEvent): void {
    const isHarmless = ['hold', 'mapping', 'title', 'define'].includes(event.cause);
    if (!isHarmless && !this.#answer?.holds) this.#drop();
    super.storeChanged(event);
  }

  protected override render(): TemplateResult {
    if (this.store.puzzle !== '3x3x3') return html`<p>The solver solves the 3x3x3 only.</p>`;
    const choice = (key: 'optimal' | 'arrows', label: string, title: string): TemplateResult =>
      html`<label part="button" class="button row" title=${title}>
        <input
          type="checkbox"
          .checked=${this.#choices[key]}
          @change=${() => (this.#choices[key] = !this.#choices[key])}
        />${label}
      </label>`;
    const running = this.#running;
    return html`
      <div class="row">
        <button part="button" class="primary grow" @click=${running ? this.#stop : this.#solve}>
          ${running ? 'Stop' : 'Solve'}
        </button>
        ${choice('optimal', 'Shortest', 'Prove that no solution is shorter. This can take very long.')}
        ${choice('arrows', 'Arrows', 'Turn the centres upright too, as a picture cube needs.')}
      </div>
      ${running ? this.#renderProgress() : nothing}
      <div class="error" role="alert" ?hidden=${!this.#problems.length}>
        <h2>This cube can't be solved</h2>
        <ul>
          ${this.#problems.map(({ message }) => html`<li>${message}</li>`)}
        </ul>
      </div>
      ${this.#answer?.render(!running)}
      <hr />
      <form class="row" @submit=${this.#name}>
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
      <button part="button" @click=${this.#scramble}>Scramble to a random state</button>
      <div class="row">${this.#notice.render()}</div>
    `;
  }

  #renderProgress(): TemplateResult {
    const { tables = 1, ruledOut } = this.#progress;
    if (tables < 1) {
      return html`<label class="soft"
        >Building the tables, once only<progress .value=${tables}></progress
      ></label>`;
    }
    const none = ruledOut ? ` No solution has ${counted(ruledOut, 'turn')} or fewer.` : '';
    return html`<p class="soft" role="status">Searching.${none}</p>`;
  }

  #stop(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.requestUpdate();
  }

  #drop(): void {
    this.#stop();
    this.#answer = undefined;
    this.#problems = [];
  }

  /** Does one piece of work at a time. A change to the cube stops it. */
  async #work(work: (solving: Solving, signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#drop();
    this.#notice.say('');
    this.#progress = {};
    const { signal } = (this.#running = new AbortController());
    try {
      const solving = await loadSolver();
      signal.throwIfAborted();
      await work(solving, signal);
    } catch (error) {
      if (!signal.aborted) this.#notice.fail(error);
    }
    if (!signal.aborted) this.#stop();
  }

  /** Solves the present cube, or shows why that can't be done and returns nothing. */
  async #search(
    { solve, diagnose }: Solving,
    signal: AbortSignal,
    show: boolean,
  ): Promise<Turn[] | undefined> {
    const { store } = this;
    const { puzzle, hold } = store.journal;
    const { optimal } = this.#choices;
    const arrows = this.#choices.arrows ? store.arrows : undefined;
    this.#problems = diagnose(store.colors, { arrows });
    const faulty = this.#problems.flatMap(({ facelets }) => facelets);
    store.view.set({ faulty: faulty.map((slot) => puzzle.rotateSlot(hold, slot)) });
    if (this.#problems.length) return;
    const onProgress = (progress: SolveProgress): void => {
      this.#progress = progress;
      if (progress.best && show) this.#answer = new Answer(store, progress.best, hold);
      this.requestUpdate();
    };
    const best = await solve(store.colors, {
      optimal,
      arrows,
      timeMs: optimal ? undefined : POLISH_MS,
      signal,
      onProgress,
    });
    onProgress({ best });
    return ownTurns(puzzle, best.moves, hold);
  }

  #solve(): Promise<void> {
    return this.#work(async (solving, signal) => void (await this.#search(solving, signal, true)));
  }

  #name(event: Event): void {
    event.preventDefault();
    const { store } = this;
    const { puzzle } = store.journal;
    const name = (event.target as Element).querySelector('input')?.value.trim() ?? '';
    void this.#work(async (solving, signal) => {
      if (!/^\w+$/.test(name)) throw new Error('Give a name of letters, digits and _.');
      parseRbk(puzzle, `${name}:`);
      const turns = await this.#search(solving, signal, false);
      if (!turns) return;
      const definition = `${name}: ${backwards(turns)
        .map((turn) => printMove(puzzle, turn))
        .join(' ')}`;
      store.runRbk(definition);
      this.#notice.say(`Defined ${definition}`);
    });
  }

  #scramble(): void {
    void this.#work(async ({ solve, randomState }, signal) => {
      const { puzzle } = this.store.journal;
      const { moves } = await solve(randomState(), { signal });
      const scramble = backwards(ownTurns(puzzle, moves, 0))
        .map((turn) => printTurn(puzzle, turn))
        .join(' ');
      this.store.runAlg(scramble);
      this.#notice.say(`Scramble: ${scramble}`);
    });
  }
}
