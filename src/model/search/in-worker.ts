import { Background } from '../worker/background.js';
import { searchMessages } from '../messages/en/search.js';
import { errorOf } from '../messages/errors.js';
import type { FoundAnswer, SearchJob, SearchRequest, Outcome, Progress, Batch } from './jobs.js';
import source from './worker-source.js';

export interface SearchControls {
  /** Aborting rejects at once with the signal's reason. The tables stay. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const worker = /* @__PURE__ */ new Background<SearchRequest, never, Batch>(source);
let lastId = 0;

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
    for (let request: SearchRequest = { id, job }; !outcome; request = { id }) {
      const batch = await worker.run(request, undefined, signal);
      outcome = batch.outcome;
      for (const item of batch.news) {
        if ('moves' in item) yield item;
        else onProgress?.(item);
        signal?.throwIfAborted();
      }
    }
    if (outcome.isLost) throw errorOf(Error, searchMessages.lost());
    onEnd?.(outcome);
  } finally {
    if (!outcome) worker.run({ id, drop: true }).catch(() => undefined);
  }
}
