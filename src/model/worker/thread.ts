import { workerMessages } from '../messages/en/background.js';
import { errorOf } from '../messages/errors.js';

/** A worker, of a browser or of Node. */
export interface Thread {
  /** In a browser, what is in `transfer` is handed over and not copied. */
  post(call: unknown, transfer?: Transferable[]): void;
  /** Whether it keeps Node running. */
  setBusy(busy: boolean): void;
  stop(): void;
}

const crashed = (why: string): Error => errorOf(Error, workerMessages.crashed({ why }));

const notStarted = (cause?: unknown): Error =>
  errorOf(Error, workerMessages.notStarted(), { cause });

/**
 * Only a classic worker started from a Blob runs from another origin, from `file://`, and after any
 * consumer's bundler. Node's module is asked for at run time, so that no bundler looks for it.
 */
export function startThread(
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
      post: (call) => worker.postMessage(call),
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
    // The call's promise carries the failure, so the page needn't hear of it as an uncaught error.
    event.preventDefault();
    // A worker whose script was refused reports a plain event, with no message.
    onFailure(event.message ? crashed(event.message) : notStarted());
  };
  return {
    post: (call, transfer = []) => worker.postMessage(call, transfer),
    setBusy: () => undefined,
    stop() {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
