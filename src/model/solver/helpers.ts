import { range } from '../math/numbers.js';
import { Background } from '../worker/background.js';
import type { Job, Report } from './engine.js';
import { loadTwoPhase } from './on-demand.js';
import type { Teamwork } from './teamwork.js';

/** Each thread takes some memory of its own. */
const MAX_THREADS = 6;

const coreCount = (): number =>
  globalThis.navigator?.hardwareConcurrency ??
  process.getBuiltinModule('node:os').availableParallelism();

/** Workers for the other cores, for as long as one search for a shortest solution lasts. */
export class Helpers {
  /** Aborts with the search, or if one of them fails, as its part would then never be finished. */
  readonly signal: AbortSignal;
  readonly #over = new AbortController();
  #workers?: Background<Job, Report>[];

  constructor(signal?: AbortSignal) {
    this.signal = signal ? AbortSignal.any([signal, this.#over.signal]) : this.#over.signal;
  }

  join(help: Teamwork): void {
    this.#workers ??= range(Math.min(coreCount(), MAX_THREADS) - 1).map(
      () => new Background(loadTwoPhase),
    );
    for (const worker of this.#workers)
      worker.run({ help }, undefined, this.signal).catch((error) => this.#over.abort(error));
  }

  dismiss(): void {
    for (const worker of this.#workers ?? []) worker.release();
  }
}
