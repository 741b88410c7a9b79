import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { elementsOf } from './store-element.js';

/** For the `follow` of an element with a job: has the others show and hide their controls for it. */
export function announceJob(store: CubeStore, signal: AbortSignal): void {
  const tellOthers = (): void => elementsOf(store).forEach((element) => element.requestUpdate());
  tellOthers();
  signal.addEventListener('abort', tellOthers);
}
