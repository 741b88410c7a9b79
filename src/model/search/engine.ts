import { commutators } from './commutators/commutators.js';
import { countPositions } from './groups/count.js';
import type { Found, Job, Order, Progress, Run, Slice } from './jobs.js';
import { MoveSet } from './groups/move-set.js';
import { jointObstacle, strandedPiece } from './groups/obstacles.js';
import { prepare } from './deepening/prepared.js';
import { ranking } from './commutators/ranking.js';
import { search } from './deepening/search.js';

/** The worker does this much at a time, and then waits to be asked for more. So Stop costs no tables. */
const SLICE_MS = 25;
const MAX_NEWS = 100;

function* run({ kind, means, goal, start, ...bounds }: Job, clock: () => number): Run {
  if (kind === 'reach') return { positions: yield* countPositions(new MoveSet(means), goal) };
  const prepared = prepare(means, goal);
  const { set, spelling } = prepared.moves;
  if (kind === 'ranking') return yield* ranking(set, spelling, goal, start);
  const stranded = strandedPiece(set, goal, start);
  if (stranded || (yield* prepared.reachability())?.from(start) === false) {
    if (!prepared.ground.view.ends.length) return { obstacle: { kind: 'contradiction' } };
    return { obstacle: stranded ?? (yield* jointObstacle(set, goal, start)) };
  }
  if (kind === 'commutators') return yield* commutators(set, spelling, goal, start, bounds);
  return yield* search(prepared.ground, start, bounds, clock);
}

/** A job between its slices. */
class Running {
  readonly #run: Run;
  #worked = 0;
  #resumed = 0;
  #hasFound = false;

  constructor(job: Job) {
    this.#run = run(job, () => this.#worked + performance.now() - this.#resumed);
  }

  /** The first answer goes out at once. */
  slice(): Slice {
    const news: (Found | Progress)[] = [];
    const hadFound = this.#hasFound;
    let now = (this.#resumed = performance.now());
    while (
      now - this.#resumed < SLICE_MS &&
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

const running = new Map<number, Running>();

export function carryOut({ id, job, drop }: Order): Slice {
  if (job) running.set(id, new Running(job));
  const slice = drop ? { news: [], outcome: {} } : running.get(id)?.slice();
  if (!slice) throw new Error('The search was lost when the worker failed. Ask again.');
  if (slice.outcome) running.delete(id);
  return slice;
}
