import type { Projection } from '../../model/pictures/scene/projection.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { makeOffer, withdrawOffer } from '../../model/workspace/store/offers.js';
import type { Offer } from '../../model/workspace/store/workspace.js';

/** In milliseconds. Every element hears of a new offer, so an orbit makes one only as it comes to rest. */
const REST = 50;

/** Tells a store how one view shows it, so that the same picture can be saved or embedded. */
export class ViewOffer {
  readonly #store: CubeStore;
  readonly #signal: AbortSignal;
  #offer: Offer;
  #timer?: ReturnType<typeof setTimeout>;

  /** @param signal Withdraws the offer. */
  constructor(store: CubeStore, projection: Projection, signal: AbortSignal) {
    this.#store = store;
    this.#signal = signal;
    this.#offer = { name: 'view', projection };
    store.dispatch(makeOffer(this.#offer));
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      store.dispatch(withdrawOffer(this.#offer));
    });
  }

  /** Brings the offer up to date, once the view has been at rest for a moment. */
  reviseSoon(current: () => Projection): void {
    clearTimeout(this.#timer);
    if (this.#signal.aborted) return;
    this.#timer = setTimeout(() => {
      const [earlier, projection] = [this.#offer, current()];
      if (JSON.stringify(projection) === JSON.stringify(earlier.projection)) return;
      this.#offer = { ...earlier, projection };
      this.#store.dispatch(makeOffer(this.#offer, earlier));
    }, REST);
  }
}
