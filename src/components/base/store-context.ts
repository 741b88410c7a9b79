import { ContextRoot, createContext } from '@lit/context';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';

/** Scopes and players hand their stores down under this key. */
export const storeContext = createContext<CubeStore>('rubik-net.store');

// An element may ask before the scope round it is defined. The root has it ask again then.
if (globalThis.document) new ContextRoot().attach(document.documentElement);
