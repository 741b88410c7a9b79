import { LitElement } from 'lit';
import type { PropertyDeclarations } from 'lit';
import { defaultStore } from '../../model/store/cube-store.js';
import type { CubeChangeEvent, CubeStore } from '../../model/store/cube-store.js';
import { hands } from '../input/hands.js';
import { providedStore, PROVIDER_TAGS } from './store-context.js';

/** Connected elements that found no provider. One may be above them, and not defined yet. */
const unprovided = new Set<() => void>();
for (const tag of PROVIDER_TAGS) {
  void globalThis.customElements
    ?.whenDefined(tag)
    .then(() => [...unprovided].forEach((ask) => ask()));
}

/** An element that shows a store. It listens to the store only while it is in a document. */
export class StoreElement extends LitElement {
  static override properties: PropertyDeclarations = {
    store: { attribute: false, noAccessor: true },
  };

  #own?: CubeStore;
  #provided?: CubeStore;
  #stopListening?: () => void;

  /** The store that was set, else that of the nearest scope or player, else `defaultStore`. */
  get store(): CubeStore {
    return this.#own ?? this.#provided ?? defaultStore;
  }

  set store(store: CubeStore | undefined) {
    this.#own = store;
    if (this.#stopListening) this.#connect();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.addEventListener('keydown', this.#onKey);
    this.#connect();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.removeEventListener('keydown', this.#onKey);
    this.#stopListening?.();
    this.#stopListening = undefined;
  }

  /** @internal Starts following a store, and returns how to stop. */
  protected follow(store: CubeStore): () => void {
    const onStore = (event: CubeChangeEvent): void => this.storeChanged(event);
    const onView = (): void => this.requestUpdate();
    store.addEventListener('change', onStore);
    store.view.addEventListener('change', onView);
    return () => {
      store.removeEventListener('change', onStore);
      store.view.removeEventListener('change', onView);
    };
  }

  /** @internal */
  protected storeChanged(_event: CubeChangeEvent): void {
    this.requestUpdate();
  }

  readonly #onKey = (event: KeyboardEvent): void => hands.handleShortcut?.(event, this.store);

  readonly #connect = (): void => {
    this.#stopListening?.();
    this.#provided = providedStore(this);
    if (!this.#provided) unprovided.add(this.#connect);
    const stop = this.follow(this.store);
    this.#stopListening = () => {
      unprovided.delete(this.#connect);
      stop();
    };
    this.requestUpdate();
  };
}
