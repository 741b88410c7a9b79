import { ContextProvider } from '@lit/context';
import { started } from '../../model/journal/first-state.js';
import type { Origin } from '../../model/core/sequence/origin.js';
import { algMoves } from '../../model/text/rbk/directives.js';
import { CubeStore } from '../../model/workspace/store/cube-store.js';
import { startFrom } from '../../model/workspace/store/fresh-start.js';
import { readLook, readMarks, readOrigin } from '../../model/pictures/subject/settings.js';
import { setLook } from '../../model/workspace/store/view-commands.js';
import { storeContext } from './store-context.js';
import { afterNextPaint } from '../canvas/frame-loop.js';
import { advise } from './advise.js';
import type { Advice } from './advise.js';
import { problemOf, renderProblem, reportProblem } from './attribute-problem.js';
import type { AttributeProblem } from './attribute-problem.js';
import { SettingsElement } from './settings-element.js';

/** An element with a store of its own, which it sets up from attributes and gives to its content. */
export class StoreProvider extends SettingsElement {
  /** @internal What is wrong with the attributes. */
  protected readonly problems = new Map<string, AttributeProblem>();
  /** @internal The store, without catching up with the attributes first. */
  protected readonly ownStore = new CubeStore();
  /** @internal What there is to say about the algorithms. */
  protected advice?: Advice;
  #settings = '';
  #looks = '';
  #origin!: Origin;

  constructor() {
    super();
    new ContextProvider(this, { context: storeContext, initialValue: this.ownStore });
  }

  /** The store of the elements inside. */
  get store(): CubeStore {
    this.catchUp();
    return this.ownStore;
  }

  /** @internal The store catches up before an update begins, so that rendering only reads it. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    this.catchUp();
    return super.scheduleUpdate();
  }

  /** @internal The attributes that the store is set up from. A change in one starts afresh. */
  protected settings(): unknown[] {
    return [this.puzzle, this.setupAlg, this.hold, this.facelets, this.facelets && this.scheme];
  }

  /** @internal */
  protected configure(store: CubeStore, origin: Origin): void {
    const { puzzle, hold = 0 } = origin;
    const alg = this.setupAlg;
    const moves = this.tryReading('setup-alg', () =>
      alg ? algMoves(puzzle, alg, hold, 'start') : undefined,
    );
    store.dispatch(startFrom(started(origin, moves)));
  }

  /** @internal Reads an attribute. If that throws, it reports the error and returns nothing. */
  protected tryReading<T>(attribute: string, read: () => T): T | undefined {
    this.problems.delete(attribute);
    try {
      return read();
    } catch (error) {
      const problem = problemOf(attribute, error);
      this.problems.set(attribute, problem);
      reportProblem(this, problem);
    }
  }

  /** @internal */
  protected renderProblems(): unknown[] {
    return [Array.from(this.problems.values(), renderProblem), this.advice?.warnings];
  }

  /** @internal */
  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Looks for notation that may mean something else. The first picture doesn't wait for that. */
  #adviseSoon(origin: Origin): void {
    this.advice = undefined;
    afterNextPaint(() => {
      if (origin !== this.#origin) return;
      this.advice = advise(this, origin.puzzle);
      if (this.advice.warnings.length || this.problems.size) this.requestUpdate();
    });
  }

  /** @internal Sets the store up anew if an attribute has changed. */
  protected catchUp(): void {
    const tryReading = this.tryReading.bind(this);
    const settings = JSON.stringify(this.settings());
    const values = Object.keys(SettingsElement.properties).map((key) => this[key as keyof this]);
    const looks = settings + JSON.stringify(values);
    if (looks === this.#looks) return;
    this.#looks = looks;
    if (settings !== this.#settings) {
      this.#settings = settings;
      this.configure(this.ownStore, (this.#origin = readOrigin(this, tryReading)));
      this.#adviseSoon(this.#origin);
    }
    const store = this.ownStore;
    const { firstHold: first, history, puzzle } = store.journal;
    const last = puzzle.solid.compose(first, history.driftAt(history.length));
    const marks = readMarks(this, this.#origin, { first, last }, tryReading);
    store.dispatch(setLook({ ...readLook(puzzle, this, tryReading), marks }));
  }
}
