import { ContextProvider } from '@lit/context';
import { html, LitElement } from 'lit';
import type { PropertyDeclarations, PropertyValues } from 'lit';
import { started } from '../../model/journal/first-state.js';
import type { Origin } from '../../model/journal/first-state.js';
import { algMoves } from '../../model/text/rbk/directives.js';
import { CubeStore } from '../../model/workspace/store/cube-store.js';
import { startFrom } from '../../model/workspace/store/fresh-start.js';
import { readLook, readOrigin } from '../../model/workspace/store/settings.js';
import { setLook } from '../../model/workspace/store/view-commands.js';
import { errorInWords } from '../messages/error-words.js';
import { storeContext } from './store-context.js';
import type { Advice, Algs } from './advise.js';

/** Fetched by the first element that has marks. */
let marking: typeof import('./reading.js') | undefined;

const NOT_PLAIN = /[^\sURFDLBMES2'()]|[A-Z]{2}|[ (]2/;

/** The detail of a `rubik-error` event. */
export interface RubikErrorDetail {
  /** The attribute at fault. */
  readonly attribute: string;
  readonly message: string;
  /** The place in the attribute's text, counted from 1, where it has one. */
  readonly line?: number;
  readonly column?: number;
}

/** An element with a store of its own, which it sets up from attributes and gives to its content. */
export class StoreProvider extends LitElement {
  static override properties: PropertyDeclarations = {
    puzzle: {},
    setupAlg: { attribute: 'setup-alg' },
    hold: {},
    facelets: {},
    mask: {},
    highlight: {},
    labels: {},
    palette: {},
    letters: { type: Boolean },
    hideArrows: { type: Boolean, attribute: 'hide-arrows' },
    camera: {},
    backView: { type: Boolean, attribute: 'back-view' },
  };

  /** `3x3x3` by default. Also `2x2x2` to `21x21x21`, `megaminx`, and `dodecaminx-2` to `dodecaminx-9`. */
  declare puzzle?: string;
  /** Standard notation that makes the first state. Undo doesn't reach it, and Reset returns to it. */
  declare setupAlg?: string;
  /** The faces on top and in front before `setup-alg`, such as `yg`, or `U-F` on a dodecaminx. */
  declare hold?: string;
  /** The state before `setup-alg`, in facelet order: colour letters, or any symbols with one for each centre. */
  declare facelets?: string;
  /** What keeps its colour: stages such as `cross`, `oll` and `cmll`, pieces such as `UFR`, and stickers such as `U1`. */
  declare mask?: string;
  /** What gets a ring, written as for `mask`. */
  declare highlight?: string;
  /** Text on stickers, such as `U1=A UF=B`. */
  declare labels?: string;
  /** `standard` by default, or `color-blind`. */
  declare palette?: string;
  /** Puts each colour's letter on its stickers. */
  letters?: boolean = false;
  /** Leaves out the arrows on the centres. */
  hideArrows?: boolean = false;
  /** Where its 3D views look from: degrees round to the right from the front, then above the horizon, as in `30 25`. */
  declare camera?: string;
  /** Has its 3D views add the far side. */
  backView?: boolean = false;

  /** @internal What is wrong with the attributes. */
  protected readonly problems = new Map<
    string,
    Partial<RubikErrorDetail> & { readonly text: string }
  >();
  /** @internal The store, without catching up with the attributes first. */
  protected readonly ownStore = new CubeStore();
  /** @internal What there is to say about the algorithms, once that has been fetched. */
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

  protected override willUpdate(_changed: PropertyValues): void {
    this.catchUp();
  }

  /** @internal The attributes that the store is set up from. A change in one starts afresh. */
  protected settings(): unknown[] {
    return [this.puzzle, this.setupAlg, this.hold, this.facelets];
  }

  /** @internal */
  protected configure(store: CubeStore, origin: Origin): void {
    const { puzzle, hold = 0 } = origin;
    const alg = this.setupAlg;
    const moves = this.attempt('setup-alg', () =>
      alg ? algMoves(puzzle, alg, hold, 'start') : undefined,
    );
    store.dispatch(startFrom(started(origin, moves)));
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
  protected renderProblems(): unknown[] {
    const errors = Array.from(
      this.problems.values(),
      ({ text }) => html`<p class="error" part="error" role="alert">${text}</p>`,
    );
    return [errors, this.advice?.warnings];
  }

  /** @internal */
  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** What knows the dialects is fetched only for an algorithm that isn't plain. */
  async #advise(origin: Origin): Promise<void> {
    this.advice = undefined;
    if (!this.problems.size && !NOT_PLAIN.test([this.setupAlg, (this as Algs).alg].join(' ')))
      return;
    const { advise } = await import('./reading.js');
    if (origin !== this.#origin) return;
    this.advice = advise(this, origin.puzzle);
    this.requestUpdate();
  }

  /** @internal Sets the store up anew if an attribute has changed. */
  protected catchUp(): void {
    const attempt = this.attempt.bind(this);
    const settings = JSON.stringify(this.settings());
    const values = Object.keys(StoreProvider.properties).map((key) => this[key as keyof this]);
    const looks = settings + JSON.stringify(values);
    if (looks === this.#looks) return;
    this.#looks = looks;
    if (settings !== this.#settings) {
      this.#settings = settings;
      this.configure(this.ownStore, (this.#origin = readOrigin(this, attempt)));
      void this.#advise(this.#origin);
    }
    const store = this.ownStore;
    const { puzzle } = store.journal;
    const { mask } = this;
    // Until a mask has been read, it hides every sticker.
    const marks = marking?.readMarks(this, store.journal, this.#origin, attempt) ?? {
      puzzle,
      mask: mask ? [...puzzle.solved().fill(0)] : undefined,
    };
    store.dispatch(setLook({ ...readLook(this, attempt), marks }));
    if (!marking && (mask || this.highlight || this.labels)) void this.#fetchMarking();
  }

  async #fetchMarking(): Promise<void> {
    try {
      marking = await import('./reading.js');
      this.#looks = '';
    } catch (error) {
      this.problems.set('mask', { text: errorInWords(error, 'mask') });
    }
    this.requestUpdate();
  }
}
