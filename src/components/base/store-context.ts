import type { CubeStore } from '../../model/store/cube-store.js';

/**
 * Stores are handed down by the web components' context protocol, which `@lit/context` also speaks.
 * A store never changes under its provider, so that library's subscriptions aren't worth their weight.
 */
const CONTEXT = 'rubik-net.store';

interface StoreRequest extends Event {
  readonly context: unknown;
  callback(store: CubeStore): void;
}

/** The elements that provide a store to what is inside them. */
export const PROVIDER_TAGS = ['rubik-scope', 'rubik-player'];

export function provideStore(host: HTMLElement, store: CubeStore): void {
  host.addEventListener('context-request', (event) => {
    if ((event as StoreRequest).context !== CONTEXT) return;
    event.stopPropagation();
    (event as StoreRequest).callback(store);
  });
}

/** The store of the nearest provider above an element, if there is one. */
export function providedStore(element: HTMLElement): CubeStore | undefined {
  let found: CubeStore | undefined;
  const request = new Event('context-request', { bubbles: true, composed: true });
  const callback = (store: CubeStore): void => void (found = store);
  element.dispatchEvent(Object.assign(request, { context: CONTEXT, callback }));
  return found;
}
