import { Background } from '../worker/background.js';
import type { FoundAnswer, SearchJob, SearchRequest, Outcome, Progress, Batch } from './jobs.js';
import source from './worker-source.js';

export interface SearchControls {
  /** Aborting rejects at once with the signal's reason. The tables stay. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const worker = /* @__PURE__ */ new Background<SearchRequest, never, Batch>(source);
let lastId = 0;

/** The worker isn't given the signal, since that would end it, tables and all. */
function ask(order: SearchRequest, signal?: AbortSignal): Promise<Batch> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', onAbort);
    worker
      .run(order)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', onAbort));
  });
}

/** Does a job in the worker, for as long as its answers are asked for. Jobs that overlap take turns. */
export async function* inWorker(
  job: SearchJob,
  { signal, onProgress }: SearchControls,
  onEnd?: (outcome: Outcome) => void,
): AsyncGenerator<FoundAnswer, void> {
  const id = ++lastId;
  let outcome: Outcome | undefined;
  signal?.throwIfAborted();
  try {
    for (let order: SearchRequest = { id, job }; !outcome; order = { id }) {
      const slice = await ask(order, signal);
      outcome = slice.outcome;
      for (const item of slice.news) {
        if ('moves' in item) yield item;
        else onProgress?.(item);
        signal?.throwIfAborted();
      }
    }
    onEnd?.(outcome);
  } finally {
    if (!outcome) worker.run({ id, drop: true }).catch(() => undefined);
  }
}
