import type { Batch, FoundAnswer, Progress, SearchJob, SearchRequest, SearchRun } from './jobs.js';
import { runJob } from './run-job.js';

/**
 * The worker works for this long, and then waits to be asked for more. So a search can be stopped without ending
 * the worker and losing its tables.
 */
const BATCH_MS = 25;
const MAX_NEWS = 100;

/** A job between its batches. */
class RunningJob {
  readonly #run: SearchRun;
  #worked = 0;
  #resumed = 0;
  #hasFound = false;

  constructor(job: SearchJob) {
    this.#run = runJob(job, () => this.#worked + performance.now() - this.#resumed);
  }

  /** The first answer goes out at once. */
  nextBatch(): Batch {
    const news: (FoundAnswer | Progress)[] = [];
    const hadFound = this.#hasFound;
    let now = (this.#resumed = performance.now());
    while (
      now - this.#resumed < BATCH_MS &&
      news.length < MAX_NEWS &&
      hadFound === this.#hasFound
    ) {
      const { done, value } = this.#run.next();
      if (done) return { news, outcome: value };
      if (value) news.push(value);
      this.#hasFound ||= !!value && 'moves' in value;
      now = performance.now();
    }
    this.#worked += now - this.#resumed;
    return { news };
  }
}

const running = new Map<number, RunningJob>();

export function carryOut({ id, job, drop }: SearchRequest): Batch {
  if (job) running.set(id, new RunningJob(job));
  const batch = drop ? { news: [], outcome: {} } : running.get(id)?.nextBatch();
  if (!batch) return { news: [], outcome: { isLost: true } };
  if (batch.outcome) running.delete(id);
  return batch;
}
