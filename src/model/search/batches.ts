import type { FoundAnswer, SearchJob, SearchRequest, Progress, SearchRun, Batch } from './jobs.js';
import { runJob } from './run-job.js';

/** The worker does this much at a time, and then waits to be asked for more. So Stop costs no tables. */
const BATCH_MS = 25;
const MAX_NEWS = 100;

/** A job between its slices. */
class RunningJob {
  readonly #run: SearchRun;
  #worked = 0;
  #resumed = 0;
  #hasFound = false;

  constructor(job: SearchJob) {
    this.#run = runJob(job, () => this.#worked + performance.now() - this.#resumed);
  }

  /** The first answer goes out at once. */
  slice(): Batch {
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
  const slice = drop ? { news: [], outcome: {} } : running.get(id)?.slice();
  if (!slice) throw new Error('The search was lost when the worker failed. Ask again.');
  if (slice.outcome) running.delete(id);
  return slice;
}
