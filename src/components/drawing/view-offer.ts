import type { Projection } from '../../model/pictures/scene/projection.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { makeOffer, withdrawOffer } from '../../model/workspace/store/offers.js';
import type { Offer } from '../../model/workspace/store/offers.js';

/** In milliseconds. Every element hears of a new offer, so an orbit makes one only as it comes to rest. */
const REST = 50;

/** Tells a store how one view shows it, so that the same picture can be saved or embedded. */
export class ViewOffer {
  readonly #store: CubeStore;
  #offer: Offer;
  #latest: string;
  #timer?: ReturnType<typeof setTimeout>;

  /** @param signal Withdraws the offer. */
  constructor(store: CubeStore, projection: Projection, signal: AbortSignal) {
    this.#store = store;
    this.#offer = { name: 'view', projection };
    this.#latest = JSON.stringify(projection);
    store.dispatch(makeOffer(this.#offer));
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      store.dispatch(withdrawOffer(this.#offer));
    });
  }

  /** Offers another projection, once that has stayed the same for a moment. */
  revise(projection: Projection): void {
    const latest = JSON.stringify(projection);
    if (latest === this.#latest) return;
    this.#latest = latest;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const earlier = this.#offer;
      this.#offer = { ...earlier, projection };
      this.#store.dispatch(makeOffer(this.#offer, earlier));
    }, REST);
  }
}
