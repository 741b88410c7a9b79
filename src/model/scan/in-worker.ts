import { Background } from '../worker/background.js';
import type { Job, Tasks } from './tasks.js';
import source from './worker-source.js';

/** Decoding has a worker of its own, so that one photo is searched while the next is decoded. */
const decoder = /* @__PURE__ */ new Background<Job, never, unknown>(source);
const scanner = /* @__PURE__ */ new Background<Job, never, unknown>(source);

/** Does one of the scanner's tasks in a worker. */
export function inWorker<Task extends keyof Tasks>(
  task: Task,
  input: Parameters<Tasks[Task]>[0],
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  return (task === 'decode' ? decoder : scanner).run({ task, input }) as Promise<never>;
}
