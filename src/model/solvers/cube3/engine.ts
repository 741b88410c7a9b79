import type { Cubies, Move } from './cubie.js';
import { canShare } from './shared-buffer.js';
import { exactSearch, smallMoveFilter } from './shortest.js';
import type { ExactSearch } from './shortest.js';
import { arrowTables, largeTables, refine, shortestTables, smallTables } from './tables.js';
import type { LargeTables, SmallTables } from './tables.js';
import { lead, teamworkFor } from './teamwork.js';
import type { Teamwork } from './teamwork.js';
import type { ShortestTables } from './two-ended.js';
import { twoPhase } from './two-phase.js';
import type { SearchRequest } from './two-phase.js';

/** What the worker is asked to do. Without a cube, it only gets the tables ready. */
export interface Job {
  readonly cubies?: Cubies;
  readonly large?: boolean;
  readonly withArrows?: boolean;
  readonly optimal?: boolean;
  readonly maxLength?: number;
  readonly timeMs?: number;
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

/** Up to this length, even a quick answer is a shortest one. */
const ALWAYS_SHORTEST = 8;
/** The length that a quick answer aims for, and the milliseconds after which one more turn will do. */
const AIMS = { plain: { length: 20, patience: 5000 }, arrows: { length: 23, patience: 1000 } };
/** How long the two-phase search improves the first answer before the exact search takes over. */
const HEAD_START_MS = 30;
/** A shorter search is over before another thread could start. */
const SHARED_FROM = 14;
/** A first search that takes longer than this is better off with refined tables. */
const REFINE_AFTER_MS = 200;

/** The tables, and the searches that use them. */
export class Engine {
  readonly #small = smallTables();
  #isRefined = false;
  #jobs = 0;
  #arrows?: SmallTables;
  #large?: LargeTables;
  #shortest?: ShortestTables;
  readonly #moveFilter = smallMoveFilter(this.#small);
  /** Without arrows, and with. */
  #twoPhase: ((request: SearchRequest) => void)[] = [];

  async run(job: Job, tell: (report: Report) => void): Promise<Report> {
    const { cubies, withArrows = false, optimal, maxLength = Infinity, timeMs } = job;
    const report: { best?: Move[]; ruledOut: number } = { ruledOut: -1 };
    if (job.warmsUp) return report;
    if (this.#jobs++ || !cubies || withArrows) this.#refine();
    if (job.large) await this.#loadLarge(report, tell);
    if (!cubies) return report;
    if (withArrows) this.#arrows ??= arrowTables(this.#small);
    let deadline = performance.now() + (timeMs ?? Infinity);
    const isSettled = (): boolean =>
      report.ruledOut >= Math.min(maxLength, (report.best?.length ?? Infinity) - 1);

    const deepen = (upTo: number, search: ExactSearch, isLate?: () => boolean): void => {
      while (!isSettled() && report.ruledOut < upTo) {
        const found = search(report.ruledOut + 1, isLate);
        if (found) report.best = found;
        else if (isLate?.()) return;
        else report.ruledOut++;
        if (isLate) tell(report);
      }
    };

    deepen(ALWAYS_SHORTEST, exactSearch(this.#moveFilter, cubies, withArrows));
    if (isSettled()) return report;
    const improveUntil = optimal
      ? Math.min(deadline, performance.now() + HEAD_START_MS)
      : timeMs
        ? deadline
        : 0;
    // Under a tight cap only the exact search can say that there is no solution.
    const isTight = job.maxLength !== undefined && maxLength < (withArrows ? 23 : 20);
    this.#improve(
      job,
      cubies,
      report,
      tell,
      improveUntil,
      isTight ? (optimal ? improveUntil : deadline) : Infinity,
    );
    if (!optimal || isSettled()) return report;
    const before = performance.now();
    const large = await this.#loadLarge(report, tell);
    const tables = (this.#shortest ??= shortestTables(large));
    deadline += performance.now() - before;
    const search: ExactSearch = (length, isLate) => {
      const help = teamworkFor(tables, cubies, withArrows, length);
      if (length >= SHARED_FROM && canShare()) tell({ ...report, help });
      return lead(help, isLate);
    };
    deepen(Infinity, search, () => performance.now() > deadline);
    return report;
  }

  /** Searches until `improveUntil` if it has an answer by then, and otherwise until `giveUpAt`. */
  #improve(
    { withArrows = false, maxLength }: Job,
    cubies: Cubies,
    report: { best?: Move[]; ruledOut: number },
    tell: (report: Report) => void,
    improveUntil: number,
    giveUpAt: number,
  ): void {
    const aim = withArrows ? AIMS.arrows : AIMS.plain;
    const tables = (withArrows && this.#arrows) || this.#small;
    const search = (this.#twoPhase[+withArrows] ??= twoPhase(tables, this.#large, withArrows));
    const start = performance.now();
    const refineIfSlow = (now: number): void =>
      void (!report.best && now - start > REFINE_AFTER_MS && this.#refine());
    const request: SearchRequest = {
      cubies,
      maxLength: Math.min(maxLength ?? aim.length, 30),
      done: false,
      onSolution(moves) {
        report.best = moves;
        request.maxLength = moves.length - 1;
        request.done = request.maxLength <= report.ruledOut || performance.now() >= improveUntil;
        if (improveUntil) tell(report);
      },
      onPoll() {
        const now = performance.now();
        refineIfSlow(now);
        request.done ||= now >= (report.best ? improveUntil : giveUpAt);
        if (!report.best && maxLength === undefined) {
          request.maxLength = aim.length + Math.floor((now - start) / aim.patience);
        }
      },
    };
    search(request);
  }

  #refine(): void {
    if (!this.#isRefined) refine(this.#small);
    this.#isRefined = true;
  }

  async #loadLarge(report: Report, tell: (report: Report) => void): Promise<LargeTables> {
    if (this.#large) return this.#large;
    let told = -1;
    this.#large = await largeTables((share) => {
      const percent = Math.floor(share * 100);
      if (percent > told) tell({ ...report, tables: (told = percent) / 100 });
    });
    tell({ ...report, tables: 1 });
    this.#twoPhase = [];
    return this.#large;
  }
}
