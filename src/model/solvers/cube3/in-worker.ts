import { requireOptions } from '../../core/errors/options.js';
import { quote } from '../../messages/quote.js';
import { Background } from '../../worker/background.js';
import type { CubeRequest, CubeReport } from './engine.js';
import { loadTwoPhase } from './on-demand.js';
import type { SolveOptions } from '../solution.js';

export interface PrepareOptions extends Pick<SolveOptions, 'signal' | 'onProgress'> {
  /** `'large'` makes later solves several times faster, for seconds of work and more memory. */
  tables?: 'small' | 'large';
}

const worker = /* @__PURE__ */ new Background<CubeRequest, CubeReport>(loadTwoPhase);
/** Once asked for, the large tables come back after a failure has ended the worker. */
let large = false;
let isWarm = false;

/** Has the worker build its first tables, while this thread gets a request ready for it. */
export async function warmUp(signal?: AbortSignal): Promise<void> {
  if (isWarm) return;
  isWarm = true;
  // The request that follows meets any failure again.
  worker.run({ warmsUp: true }, undefined, signal).catch(() => undefined);
  await loadTwoPhase().catch(() => undefined);
}

export const askWorker: typeof worker.run = (request, ...others) =>
  worker.run({ ...request, large }, ...others);

/** Builds the solver's tables ahead of time. */
export async function prepareSolver(options: PrepareOptions = {}): Promise<void> {
  requireOptions(options, ['tables', 'signal', 'onProgress']);
  const { tables = 'small', signal, onProgress } = options;
  if (tables !== 'small' && tables !== 'large') {
    throw new RangeError(`The tables are "small" or "large", not ${quote(tables)}.`);
  }
  await worker.run(
    { large: large || tables === 'large' },
    ({ tables }) => onProgress?.({ tables }),
    signal,
  );
  large ||= tables === 'large';
}
