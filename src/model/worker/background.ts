import type { Reply } from './serve.js';

interface Thread {
  post(job: unknown): void;
  /** Whether it keeps Node running. */
  setBusy(busy: boolean): void;
  stop(): void;
}

const crashed = (why: string): Error => new Error(`The worker failed: ${why}`);

const notStarted = (cause?: unknown): Error =>
  new Error(
    'The worker could not start. If the page has a Content Security Policy, it must allow "worker-src blob:".',
    { cause },
  );

/**
 * Only a classic worker started from a Blob runs from another origin, from `file://`, and after any
 * consumer's bundler. Node's module is asked for at run time, so that no bundler looks for it.
 */
function startThread(
  source: string,
  onReply: (reply: never) => void,
  onFailure: (error: Error) => void,
): Thread {
  const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads');
  if (threads) {
    const worker = new threads.Worker(source, { eval: true, execArgv: [] });
    worker
      .on('message', (reply) => onReply(reply as never))
      .on('error', ({ message }) => onFailure(crashed(message)));
    return {
      post: (job) => worker.postMessage(job),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
      stop: () => void worker.removeAllListeners('message').terminate(),
    };
  }
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  let worker: Worker;
  try {
    worker = new Worker(url);
  } catch (error) {
    URL.revokeObjectURL(url);
    throw notStarted(error);
  }
  worker.onmessage = ({ data }) => onReply(data as never);
  worker.onerror = (event) => {
    // The job's promise carries the failure, so the page needn't hear of it as an uncaught error.
    event.preventDefault();
    // A worker whose script was refused reports a plain event, with no message.
    onFailure(event.message ? crashed(event.message) : notStarted());
  };
  return {
    post: (job) => worker.postMessage(job),
    setBusy: () => undefined,
    stop() {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

/** A worker's script, or what fetches it. */
export type Source = string | (() => Promise<{ default: string }>);

async function textOf(source: Source): Promise<string> {
  if (typeof source === 'string') return source;
  try {
    return (await source()).default;
  } catch (cause) {
    throw new Error('The solver could not be fetched. Check the connection, and reload the page.', {
      cause,
    });
  }
}

/** A worker that takes jobs one at a time. It starts when first needed, and again after a stop. */
export class Background<Job, Report, Result = Report> {
  readonly #source: Source;
  #thread?: Thread;
  #onReply?: (reply: Reply<Report, Result> | Error) => void;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(source: Source) {
    this.#source = source;
  }

  /** An abort rejects at once. A busy worker can't be told anything, so it is ended. */
  run(job: Job, onReport?: (report: Report) => void, signal?: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const onAbort = (): void => reject(signal?.reason);
      signal?.addEventListener('abort', onAbort);
      this.#queue = this.#queue
        .then(() => this.#work(job, onReport, signal))
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener('abort', onAbort));
    });
  }

  /** Gives back the worker's memory, once the jobs so far are done. */
  release(): void {
    this.#queue = this.#queue.then(() => this.#stop());
  }

  async #work(
    job: Job,
    onReport?: (report: Report) => void,
    signal?: AbortSignal,
  ): Promise<Result> {
    signal?.throwIfAborted();
    const thread = (this.#thread ??= await this.#start(signal));
    const onAbort = (): void => this.#onReply?.(new Error('Stopped.'));
    signal?.addEventListener('abort', onAbort);
    try {
      signal?.throwIfAborted();
      return await new Promise<Result>((resolve, reject) => {
        this.#onReply = (reply) => {
          try {
            if (reply instanceof Error) throw reply;
            if ('error' in reply) throw new Error(reply.error);
            if ('report' in reply) onReport?.(reply.report);
            else resolve(reply.result);
          } catch (error) {
            this.#stop();
            reject(error);
          }
        };
        thread.setBusy(true);
        thread.post(job);
      });
    } finally {
      signal?.removeEventListener('abort', onAbort);
      thread.setBusy(false);
    }
  }

  async #start(signal?: AbortSignal): Promise<Thread> {
    const source = await textOf(this.#source);
    signal?.throwIfAborted();
    const pass = (reply: Reply<Report, Result> | Error): void => this.#onReply?.(reply);
    return startThread(source, pass, pass);
  }

  #stop(): void {
    this.#thread?.stop();
    this.#thread = undefined;
  }
}
