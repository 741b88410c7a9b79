import { best } from '../core/math/numbers.js';
import { Background } from '../worker/background.js';
import type { Job, Tasks } from './tasks.js';
import source from './worker-source.js';

/** So many pictures are looked at at once. The second worker starts only when the first is busy. */
export const WORKERS = 2;

const pool: { readonly worker: Background<Job, never, unknown>; tasks: number }[] = [];

/** Does one of the scanner's tasks, in the worker that has least to do. */
export async function inWorker<Task extends keyof Tasks>(
  task: Task,
  input: Parameters<Tasks[Task]>[0],
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  while (pool.length < WORKERS) pool.push({ worker: new Background(source), tasks: 0 });
  const freest = best(pool, ({ tasks }) => -tasks);
  freest.tasks++;
  try {
    return (await freest.worker.run({ task, input })) as never;
  } finally {
    freest.tasks--;
  }
}
