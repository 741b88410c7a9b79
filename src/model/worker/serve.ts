/** What a worker sends back: any number of reports, then a result or an error. */
export type Reply<Report, Result> = { report: Report } | { result: Result } | { error: string };

/** In a worker, of a browser or of Node: answers each job that arrives. */
export function serve<Job, Report, Result = Report>(
  work: (job: Job, tell: (report: Report) => void) => Result | Promise<Result>,
): void {
  const port =
    globalThis.process?.getBuiltinModule?.('node:worker_threads').parentPort ?? globalThis;
  const send = (reply: Reply<Report, Result>): void =>
    (port as unknown as MessagePort).postMessage(reply);
  (port as EventTarget).addEventListener('message', async (event) => {
    try {
      send({ result: await work((event as MessageEvent<Job>).data, (report) => send({ report })) });
    } catch (error) {
      send({ error: (error as Error).message });
    }
  });
}
