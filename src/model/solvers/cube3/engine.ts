import { SharedWork } from '../../search/pausable.js';
import type { Pausable } from '../../search/pausable.js';
import type { Cubies, Move } from './cubie.js';
import { canShare } from './shared-buffer.js';
import { exactSearch, smallMoveFilter } from './shortest.js';
import { arrowTables, largeTables, refine, shortestTables, smallTables } from './tables.js';
import type { LargeTables, SmallTables } from './tables.js';
import { lead, teamworkFor } from './teamwork.js';
import type { Teamwork } from './teamwork.js';
import type { ShortestTables } from './two-ended.js';
import { twoPhase } from './two-phase.js';
import type { SearchRequest, TwoPhaseSearch } from './two-phase.js';

/** What the worker is asked to do. Without a cube, it only gets the tables ready. */
export interface Job {
  readonly cubies?: Cubies;
  readonly large?: boolean;
  readonly withArrows?: boolean;
  readonly optimal?: boolean;
  readonly maxLength?: number;
  readonly timeMs?: number;
  /** Without `timeMs`: how much work to do in all, in search of a shorter answer than the first. */
  readonly polish?: number;
  /** Asks only for what the first answer needs. */
  readonly warmsUp?: boolean;
  /** In place of all that: another worker's search to take part in. */
  readonly help?: Teamwork;
}

/** How far a job has got. The last one is its result. */
export interface Report {
  /** How much of the large tables is built, from 0 to 1, while they are being built. */
  readonly tables?: number;
  readonly best?: Move[];
  /** No solution is this short, or shorter. -1 at first. */
  readonly ruledOut: number;
  /** A search that other workers can take part in. */
  readonly help?: Teamwork;
}

type Progress = { best?: Move[]; ruledOut: number };
type Tell = (report: Report) => void;

/** When the two-phase search ends: at a time, or when it has done so much work. */
interface Limit {
  readonly deadline: number;
  readonly work: number;
  /** Whether it ends there even with no answer. */
  readonly givesUp: boolean;
}

/** Up to this length, even a quick answer is a shortest one. */
const ALWAYS_SHORTEST = 8;
/**
 * The length that a quick answer aims for, and the work after which one more turn will do: some seconds'
 * worth, or with arrows about one. It isn't time, so the answer is the same on every machine.
 */
const AIMS = { plain: { length: 20, patience: 8e6 }, arrows: { length: 23, patience: 6e5 } };
/** How much work goes into improving the first answer before the exact search takes over. */
const HEAD_START = 60_000;
/** A shorter search is over before another thread could start. */
const SHARED_FROM = 14;
/** A first search that takes longer than this is better off with refined tables. They give the same answer. */
const REFINE_AFTER_MS = 200;

/** The tables, and the searches that use them. Several requests can be under way, and take turns at their pauses. */
export class Engine {
  readonly #small = smallTables();
  #isRefined = false;
  #requests = 0;
  #arrows?: SharedWork<SmallTables>;
  #large?: LargeTables;
  /** It goes on from where a stopped request left it. */
  #largeBuild?: AsyncGenerator<number, LargeTables | undefined>;
  #shortest?: ShortestTables;
  readonly #moveFilter = smallMoveFilter(this.#small);
  #plainSearch?: TwoPhaseSearch;
  #arrowSearch?: TwoPhaseSearch;

  async *run(job: Job, tell: Tell): AsyncGenerator<undefined, Report> {
    const { cubies, withArrows = false, optimal, maxLength = Infinity, timeMs } = job;
    const progress: Progress = { ruledOut: -1 };
    if (job.warmsUp) return progress;
    if (this.#requests++ || !cubies || withArrows) this.#refine();
    if (job.large) yield* this.#loadLarge(progress, tell);
    if (!cubies) return progress;
    const tables = withArrows
      ? yield* (this.#arrows ??= new SharedWork(arrowTables(this.#small))).result()
      : this.#small;
    let deadline = performance.now() + (timeMs ?? Infinity);
    const isSettled = (): boolean =>
      progress.ruledOut >= Math.min(maxLength, (progress.best?.length ?? Infinity) - 1);

    const searchNear = exactSearch(this.#moveFilter, cubies, withArrows);
    while (!isSettled() && progress.ruledOut < ALWAYS_SHORTEST) {
      progress.best = searchNear(progress.ruledOut + 1);
      if (!progress.best) progress.ruledOut++;
    }
    if (isSettled()) return progress;
    yield* this.#improve(job, cubies, tables, limitOf(job, deadline), progress, tell);
    if (!optimal || isSettled()) return progress;

    const before = performance.now();
    const large = yield* this.#loadLarge(progress, tell);
    this.#shortest ??= shortestTables(large);
    deadline += performance.now() - before;
    const isLate = (): boolean => performance.now() > deadline;
    while (!isSettled()) {
      const length = progress.ruledOut + 1;
      const help = teamworkFor(this.#shortest, cubies, withArrows, length);
      if (length >= SHARED_FROM && canShare()) tell({ ...progress, help });
      const found = yield* lead(help, isLate);
      if (found) progress.best = found;
      else if (isLate()) break;
      else progress.ruledOut++;
      tell(progress);
    }
    return progress;
  }

  /** Runs the two-phase search to its limit, or to its first answer if that comes later. */
  *#improve(
    { withArrows = false, maxLength, timeMs, optimal, polish }: Job,
    cubies: Cubies,
    tables: SmallTables,
    limit: Limit,
    progress: Progress,
    tell: Tell,
  ): Pausable {
    const aim = withArrows ? AIMS.arrows : AIMS.plain;
    const start = performance.now();
    const isSpent = (): boolean =>
      request.work >= limit.work || performance.now() >= limit.deadline;
    const request: SearchRequest = {
      cubies,
      maxLength: Math.min(maxLength ?? aim.length, 30),
      done: false,
      work: 0,
      onSolution(moves) {
        progress.best = moves;
        request.maxLength = moves.length - 1;
        request.done = request.maxLength <= progress.ruledOut || isSpent();
        if (timeMs || optimal || polish) tell(progress);
      },
      onPoll: () => {
        request.done ||= (!!progress.best || limit.givesUp) && isSpent();
        if (progress.best) return;
        if (performance.now() - start > REFINE_AFTER_MS) this.#refine();
        if (maxLength === undefined)
          request.maxLength = aim.length + Math.floor(request.work / aim.patience);
      },
    };
    const search = withArrows
      ? (this.#arrowSearch ??= twoPhase(tables, this.#large, true))
      : (this.#plainSearch ??= twoPhase(tables, this.#large, false));
    yield* search(request);
  }

  #refine(): void {
    if (!this.#isRefined) refine(this.#small);
    this.#isRefined = true;
  }

  async *#loadLarge(progress: Progress, tell: Tell): AsyncGenerator<undefined, LargeTables> {
    if (this.#large) return this.#large;
    let told = -1;
    while (!this.#large) {
      const step = await (this.#largeBuild ??= largeTables()).next();
      if (step.done) {
        // Of the requests that wait for the build, only the first is handed its tables.
        this.#large ??= step.value;
        this.#largeBuild = undefined;
        this.#plainSearch = this.#arrowSearch = undefined;
      } else {
        const percent = Math.floor(step.value * 100);
        if (percent > told) tell({ ...progress, tables: percent / 100 });
        told = Math.max(told, percent);
        yield;
      }
    }
    tell({ ...progress, tables: 1 });
    return this.#large;
  }
}

function limitOf(
  { withArrows, optimal, maxLength, timeMs, polish = 0 }: Job,
  deadline: number,
): Limit {
  // Under a tight cap there may be no solution, and only the exact search can say so.
  const isTight = (maxLength ?? Infinity) < (withArrows ? AIMS.arrows : AIMS.plain).length;
  if (optimal) return { deadline, work: HEAD_START, givesUp: isTight };
  if (timeMs !== undefined) return { deadline, work: Infinity, givesUp: isTight };
  return { deadline, work: polish, givesUp: false };
}
