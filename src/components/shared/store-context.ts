import { createContext } from '@lit/context';
import type { CubeStore } from '../../model/store/cube-store.js';

export const storeContext = createContext<CubeStore>('rubik-net.store');

/** The elements that provide a store to what is inside them. */
export const PROVIDER_TAGS = ['rubik-scope'];
