import { loadingMessages } from '../messages/en/loading.js';
import type { HeavyPart } from '../messages/en/loading.js';
import { errorOf } from '../messages/errors.js';
import type { Message } from '../messages/message.js';

/** Gives a module, which is fetched by the first call. Calls that overlap share one fetch. */
export interface Loader<Module> {
  (): Promise<Module>;
  /** The module, once it has come. */
  loaded?: Module;
}

/**
 * Declares a module that is fetched only when it is needed. Every build splits the code at the `import()`:
 *
 *     const loadSolver = onDemand('solver', () => import('./solve.js'));
 *
 * A failed fetch rejects with a message, and the next call tries again. A browser may remember a failed
 * `import()` until the page is reloaded, so from the second failure on the message says to reload.
 */
export function onDemand<Module>(
  part: HeavyPart,
  importModule: () => Promise<Module>,
): Loader<Module> {
  let fetching: Promise<Module> | undefined;
  let hasFailed = false;

  const load: Loader<Module> = () =>
    (fetching ??= importModule().then(
      (module) => (load.loaded = module),
      (cause: unknown) => {
        const message = hasFailed ? loadingMessages.failedAgain : loadingMessages.failed;
        fetching = undefined;
        hasFailed = true;
        throw errorOf(Error, message({ part }), { cause });
      },
    ));
  return load;
}

export const isFailedFetch = ({ code }: Message): boolean => code.startsWith('loading.');
