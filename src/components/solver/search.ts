import { parseAlg } from '../../model/notation/parse.js';
import { printTurn } from '../../model/notation/print-turn.js';
import type { Hold } from '../../model/puzzle/hold.js';
import type { Puzzle } from '../../model/puzzle/puzzle.js';
import type { Turn } from '../../model/puzzle/shape.js';
import { mapped } from '../../model/sequence/sequence.js';
import { turnsOf } from '../../model/sequence/steps.js';
import type { SolveProgress } from '../../model/solver/solve.js';
import type { CubeStore } from '../../model/store/cube-store.js';
import { endSearch, offerSolution, reportProgress } from '../../model/store/guide-commands.js';
import type { Guide, Search } from '../../model/store/workspace.js';
import { loadSolver } from '../base/on-demand.js';
import { runSearch } from '../base/run-search.js';
import { errorInWords } from '../messages/error-words.js';

/** The searches behind Solve, Name this and the random scramble. All that they find goes into the workspace. */

type Solving = Awaited<ReturnType<typeof loadSolver>>;

export interface SolveChoices {
  readonly optimal?: boolean;
  readonly arrows?: boolean;
}

/** Long enough to take a turn or two off the first answer, and too short to feel. */
const POLISH_MS = 150;

/** Standard notation made in a hold, as turns of the puzzle's own frame. */
function ownTurns(puzzle: Puzzle, moves: string, hold: Hold): Turn[] {
  const turns = turnsOf(puzzle, mapped(puzzle, parseAlg(puzzle, moves), hold));
  return Array.from(turns, (turn) => ({ ...turn, name: undefined }));
}

const backwards = (turns: readonly Turn[]): Turn[] =>
  turns.map((turn) => ({ ...turn, amount: -turn.amount })).reverse();

const search = <Result>(
  store: CubeStore,
  goal: Search['goal'],
  work: (solving: Solving, signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> =>
  runSearch(
    store,
    goal,
    async (signal) => {
      const solving = await loadSolver();
      signal.throwIfAborted();
      return work(solving, signal);
    },
    (error) => store.dispatch(endSearch({ searchFailure: errorInWords(error) })),
  );

/** A solution of the present cube. If there is none, the search ends with the diagnosis. */
async function solution(
  store: CubeStore,
  { solve, diagnose }: Solving,
  signal: AbortSignal,
  choices: SolveChoices,
  onBest?: (best: Omit<Guide, 'start'>) => void,
): Promise<Turn[]> {
  const { puzzle, hold } = store.journal;
  const { optimal } = choices;
  const arrows = choices.arrows ? store.arrows : undefined;
  const diagnosis = diagnose(store.colors, { arrows }).map(({ message, facelets }) => ({
    message,
    facelets: facelets.map((slot) => puzzle.rotateSlot(hold, slot)),
  }));
  if (diagnosis.length) store.dispatch(endSearch({ diagnosis }));
  const onProgress = ({ tables, ruledOut, best }: SolveProgress): void => {
    signal.throwIfAborted();
    store.dispatch(reportProgress({ tables, ruledOut }));
    if (best)
      onBest?.({
        turns: ownTurns(puzzle, best.moves, hold),
        optimal: best.optimal,
        arrows: !!arrows,
      });
  };
  signal.throwIfAborted();
  const timeMs = optimal ? undefined : POLISH_MS;
  const best = await solve(store.colors, { optimal, arrows, timeMs, signal, onProgress });
  onProgress({ best });
  return ownTurns(puzzle, best.moves, hold);
}

/** Solves the cube that is shown, and makes the answer the guide. */
export async function solveShown(store: CubeStore, choices: SolveChoices = {}): Promise<void> {
  await search(store, 'solution', (solving, signal) =>
    solution(store, solving, signal, choices, (best) => store.dispatch(offerSolution(best))),
  );
}

/** Turns of the puzzle's own frame that make the cube that is shown from a solved one. */
export const turnsToShown = (
  store: CubeStore,
  choices: SolveChoices,
): Promise<Turn[] | undefined> =>
  search(store, 'name', async (solving, signal) =>
    backwards(await solution(store, solving, signal, choices)),
  );

/** Standard notation that leads to a uniformly random state. */
export const randomStateScramble = (store: CubeStore): Promise<string | undefined> =>
  search(store, 'scramble', async ({ solve, randomState }, signal) => {
    const { puzzle } = store.journal;
    const { moves } = await solve(randomState(), { signal });
    return backwards(ownTurns(puzzle, moves, 0))
      .map((turn) => printTurn(puzzle, turn))
      .join(' ');
  });
