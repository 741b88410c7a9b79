import { html, LitElement } from 'lit';
import type { PropertyDeclarations, PropertyValues, TemplateResult } from 'lit';
import { puzzleNamed, whyNotDrawn } from '../../model/puzzle/catalog.js';
import { holdNamed } from '../../model/puzzle/hold.js';
import type { Hold } from '../../model/puzzle/hold.js';
import type { Puzzle } from '../../model/puzzle/puzzle.js';
import { started } from '../../model/store/commands.js';
import { CubeStore } from '../../model/store/cube-store.js';
import { errorInWords } from './error-words.js';
import { provideStore } from './store-context.js';

/** The detail of a `rubik-error` event. */
export interface RubikErrorDetail {
  /** The attribute at fault. */
  readonly attribute: string;
  readonly message: string;
  /** The place in the attribute's text, counted from 1, where it has one. */
  readonly line?: number;
  readonly column?: number;
}

/** @internal What the attributes say about the first state. */
export interface Origin {
  readonly puzzle: Puzzle;
  readonly hold?: Hold;
  readonly alg?: string;
}

/** An element with a store of its own, which it sets up from attributes and gives to its content. */
export class StoreProvider extends LitElement {
  static override properties: PropertyDeclarations = {
    puzzle: {},
    setupAlg: { attribute: 'setup-alg' },
    hold: {},
  };

  /** `3x3x3` by default. Also `2x2x2` to `21x21x21`, `megaminx`, and `dodecaminx-2` to `dodecaminx-9`. */
  declare puzzle?: string;
  /** Standard notation that makes the first state. Undo doesn't reach it, and Reset returns to it. */
  declare setupAlg?: string;
  /** The faces on top and in front before `setup-alg`, such as `yg`, or `U-F` on a dodecaminx. */
  declare hold?: string;

  /** @internal What is wrong with the attributes. */
  protected readonly problems = new Map<string, RubikErrorDetail & { readonly text: string }>();
  /** @internal The store, without catching up with the attributes first. */
  protected readonly ownStore = new CubeStore();
  #settings = '';

  constructor() {
    super();
    provideStore(this, this.ownStore);
  }

  /** The store of the elements inside. */
  get store(): CubeStore {
    this.catchUp();
    return this.ownStore;
  }

  protected override willUpdate(_changed: PropertyValues): void {
    this.catchUp();
  }

  /** @internal The attributes that the store is set up from. A change in one starts afresh. */
  protected settings(): unknown[] {
    return [this.puzzle, this.setupAlg, this.hold];
  }

  /** @internal */
  protected configure(store: CubeStore, { puzzle, hold, alg }: Origin): void {
    const good = this.attempt('setup-alg', () => started(puzzle, hold, alg));
    store.startFrom(() => started(puzzle, hold, good && alg));
  }

  /** @internal Reads an attribute. If that throws, it reports the error and returns nothing. */
  protected attempt<T>(attribute: string, read: () => T): T | undefined {
    this.problems.delete(attribute);
    try {
      return read();
    } catch (error) {
      const { message, line, column } = error as Error & Partial<RubikErrorDetail>;
      const detail: RubikErrorDetail = { attribute, message, line, column };
      this.problems.set(attribute, { ...detail, text: errorInWords(error, attribute) });
      this.emit('rubik-error', detail);
    }
  }

  /** @internal */
  protected renderProblems(): TemplateResult[] {
    return Array.from(
      this.problems.values(),
      ({ text }) => html`<p class="error" role="alert">${text}</p>`,
    );
  }

  /** @internal */
  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** @internal Sets the store up anew if an attribute has changed. */
  protected catchUp(): void {
    const settings = JSON.stringify(this.settings());
    if (settings === this.#settings) return;
    this.#settings = settings;
    const puzzle =
      this.attempt('puzzle', () => {
        const named = puzzleNamed(this.puzzle || '3x3x3');
        if (whyNotDrawn(named)) throw new RangeError(whyNotDrawn(named));
        return named;
      }) ?? puzzleNamed('3x3x3');
    const hold = this.attempt('hold', () => (this.hold ? holdNamed(puzzle, this.hold.trim()) : 0));
    this.configure(this.ownStore, { puzzle, hold, alg: this.setupAlg ?? '' });
  }
}
