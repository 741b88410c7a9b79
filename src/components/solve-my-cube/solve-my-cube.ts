import { html, nothing } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { BLANK, shownColors } from '../../model/workspace/painting/painting.js';
import type { Painting } from '../../model/workspace/painting/painting.js';
import { isSolved } from '../../model/core/puzzle/hold.js';
import type { Change } from '../../model/workspace/store/change.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { endSearch } from '../../model/workspace/searching/commands.js';
import { followTo } from '../../model/workspace/following/commands.js';
import { nextTurnOf, progressOf, guideOf } from '../../model/workspace/following/feature.js';
import {
  enterPainting,
  paintingShown,
  paintFeature,
} from '../../model/workspace/painting/feature.js';
import { startPainting } from '../../model/workspace/painting/commands.js';
import { leaveMode } from '../../model/workspace/store/mode-commands.js';
import { StoreElement } from '../base/store-element.js';
import { CanvasView } from '../drawing/canvas-view.js';
import { paletteStyles } from '../drawing/css-palette.js';
import { handleShortcut, undoShown } from '../input/shortcuts.js';
import { renderExchanged } from '../paint/exchanged.js';
import { PaintPanel } from '../paint/paint-panel.js';
import { PhotoPanel } from '../scanner/photo-panel.js';
import { styles as scannerStyles } from '../scanner/styles.js';
import { solveShown } from '../solver/search.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { renderFollowStep } from './follow-step.js';
import { styles } from './styles.js';
import { searchOf, searchFeature } from '../../model/workspace/searching/feature.js';
import { choosePuzzle } from '../../model/workspace/store/fresh-start.js';
import { RubikFollow } from '../follow/follow.js';

const USUAL_PUZZLES = [...[2, 3, 4, 5, 6, 7].map((size) => `${size}x${size}x${size}`), 'megaminx'];
const STEPS = { enter: 'Enter it', check: 'Check it', follow: 'Follow it' };

/** A fault's pieces have rings, so the names of their stickers can go. */
const withoutNotation = (message: string): string =>
  message
    .replace(/is also at( [A-Z]+\d+)+/, 'is there twice')
    .replace(/([Tt]he) (\S+ (?:edge|corner)) at( [A-Z]+\d+)+/g, '$1 ringed $2');

/**
 * The job Solve my cube: enter it, check it, follow it. The step comes from the workspace, so it survives
 * a reload and a visit to the workbench. Only the site's page has this element.
 */
export class SolveMyCube extends StoreElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    paletteStyles,
    buttonStyles,
    formStyles,
    scannerStyles,
    styles,
  ];
  static override properties: PropertyDeclarations = {
    hidden: { type: Boolean, noAccessor: true },
  };

  static override dependencies = { 'rubik-follow': RubikFollow };

  readonly #paint = new PaintPanel(this);
  readonly #photos = new PhotoPanel(this, (text) => this.#paint.read(text));
  /** Whether the user has left the steps to enter the cube again. They can go back until there is a new one. */
  #isLost = false;
  /** Whether the focus was here before an update, which may take its button away. */
  #hadFocus = false;
  #lastStep?: keyof typeof STEPS;

  override attributeChangedCallback(): void {
    this.requestUpdate();
  }

  /** @internal */
  protected override follow(store: CubeStore, signal: AbortSignal): void {
    super.follow(store, signal);
    this.ownerDocument.addEventListener('keydown', (event) => this.#onKey(event), {
      signal,
      capture: true,
    });
  }

  /** @internal */
  protected override storeChanged(change: Change): void {
    if (searchOf(this.store.work) || change.startedAfresh) this.#isLost = false;
    super.storeChanged(change);
  }

  get #step(): keyof typeof STEPS {
    const { work } = this.store;
    const search = searchOf(work);
    if (paintingShown(work)) return 'check';
    const hasSteps = search?.goal === 'solution' || progressOf(work) !== undefined;
    return hasSteps && !this.#isLost ? 'follow' : 'enter';
  }

  protected override willUpdate(): void {
    this.#hadFocus = !!this.shadowRoot?.activeElement;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (this.hidden) return nothing;
    const { work } = this.store;
    const step = this.#step;
    const painting = paintingShown(work);
    const cube = painting
      ? html`<div class="painting">
          ${this.#paint.editor.render(painting)}<rubik-net></rubik-net>
        </div>`
      : html`<rubik-3d .showsOnly=${true} .hidesArrows=${!guideOf(work)?.arrows}></rubik-3d>`;
    const steps = Object.entries(STEPS).map(
      ([key, label]) => html`<li aria-current=${key === step ? 'step' : nothing}>${label}</li>`,
    );
    const card = painting
      ? this.#renderCheck(painting)
      : step === 'enter'
        ? this.#renderEnter()
        : this.#renderFollow();
    return html`<div
      class="job ${step} ${step === 'enter' && this.#photos.isInUse ? 'photos' : ''}"
    >
      <ol aria-label="Steps">
        ${steps}
      </ol>
      <div class="cube">${cube}</div>
      <div class="card">${step === 'enter' ? nothing : renderExchanged(work)} ${card}</div>
    </div>`;
  }

  protected override updated(): void {
    // This job has no Setup and no Find, and so no way out of them.
    const { work } = this.store;
    const search = searchOf(work);
    if (!this.hidden && ['setup', 'finding'].includes(work.mode)) this.store.dispatch(leaveMode());
    if (!this.hidden && search?.goal === 'sequences') this.store.dispatch(endSearch());
    const isWaiting = this.hidden || searchOf(this.store.work);
    const step = isWaiting ? undefined : this.#step;
    if (step !== 'enter') this.#photos.stopCamera();
    const hasLostFocus = this.#hadFocus && !this.shadowRoot?.activeElement?.checkVisibility();
    if (hasLostFocus || (step && step !== this.#lastStep)) {
      const { renderRoot: root } = this;
      (
        root.querySelector<HTMLElement>('.primary:not([hidden])') ?? root.querySelector('button')
      )?.focus({
        preventScroll: true,
      });
    }
    this.#lastStep = step;
  }

  #renderEnter(): TemplateResult {
    const { store } = this;
    const { work } = store;
    const { diagnosis = [], searchFailure } = searchFeature.of(work);
    const { journal } = work;
    const { painting } = paintFeature.of(work);
    const guide = guideOf(work);
    const backToSteps = (): void => {
      this.#isLost = false;
      if (guide && progressOf(work) === undefined)
        store.dispatch(followTo(store.position < guide.start ? 0 : guide.turns.length));
      this.requestUpdate();
    };
    const problems = [...diagnosis.map(({ message }) => message), searchFailure].join(' ').trim();
    const puzzles = new Set([...USUAL_PUZZLES, store.puzzle]);
    return html`
      <h2>
        ${this.#isLost && nextTurnOf(work) ? 'Show your cube as it is now' : 'Show your scrambled cube'}
      </h2>
      <p class="error" role="alert" ?hidden=${!problems}>${problems}</p>
      ${this.#photos.render()} ${this.#paint.renderNotice()}
      <div class="row even">
        <button
          class=${painting && this.#photos.isInUse ? 'primary' : ''}
          @click=${() => store.dispatch(enterPainting())}
        >
          ${painting ? 'Go on painting' : 'Paint it by hand'}
        </button>
        <select
          aria-label="Puzzle"
          @change=${({ target }: Event) => store.dispatch(choosePuzzle((target as HTMLSelectElement).value))}
        >
          ${Array.from(puzzles, (name) => html`<option .selected=${name === store.puzzle}>${name}</option>`)}
        </select>
        ${guide?.turns.length ? html`<button @click=${backToSteps}>Back to the steps</button>` : nothing}
        ${isSolved(journal) || nextTurnOf(work) ? nothing : html`<button @click=${() => solveShown(store)}>Solve the cube on screen</button>`}
      </div>
    `;
  }

  #renderCheck(painting: Painting): TemplateResult {
    const { store } = this;
    const isWhole = !shownColors(painting).includes(BLANK);
    const { question, faults = [] } = painting.inference ?? {};
    const isReady = isWhole && !faults.length && !question;
    const { searchFailure } = searchFeature.of(store.work);
    return html`
      <h2>${isWhole ? 'Does it match your cube?' : 'Paint your cube'}</h2>
      ${this.#paint.renderBrushes(painting, withoutNotation)} ${this.#paint.renderNotice()}
      <p class="error" role="alert" ?hidden=${!searchFailure}>${searchFailure}</p>
      ${question ? html`<div class="row even answers">${this.#paint.renderAnswers(question)}</div>` : nothing}
      <button
        class="primary big"
        ?hidden=${!!question}
        aria-disabled=${!isReady}
        @click=${() => isReady && solveShown(store)}
      >
        Solve it
      </button>
      <a href="#learn" ?hidden=${!isReady}>Or learn to solve it yourself</a>
      <div class="row even">
        <button @click=${() => store.dispatch(leaveMode())}>Back</button>
        <button
          aria-disabled=${!paintFeature.of(store.work).earlier.length}
          @click=${() => undoShown(store)}
        >
          Undo
        </button>
        <button @click=${() => store.dispatch(startPainting())}>From blank</button>
      </div>
    `;
  }

  #renderFollow(): TemplateResult {
    const { work } = this.store;
    const search = searchOf(work);
    const done = progressOf(work);
    const guide = guideOf(work);
    if (search?.goal !== 'solution' && guide && done !== undefined)
      return renderFollowStep(this, guide, done, () => this.#enterAnew());
    const { tables = 1 } = { ...search };
    return html`<p class="words" role="status">Finding a solution…</p>
      <progress aria-label="Building the tables" ?hidden=${tables >= 1} .value=${tables}></progress>
      <button @click=${() => this.store.dispatch(endSearch())}>Stop</button>`;
  }

  #enterAnew(): void {
    this.#photos.clear();
    this.#isLost = true;
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    if (this.hidden || event.composedPath().some((node) => node instanceof HTMLDialogElement))
      return;
    // The net has its own use for the arrow keys, and passes the others on.
    if (
      this.#step === 'check' &&
      !event.composedPath().some((node) => node instanceof CanvasView)
    ) {
      handleShortcut(event, this.store);
    }
  }
}
