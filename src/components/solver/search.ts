import { heldColors, lettersOf } from '../../model/core/puzzle/hold.js';
import type { Turn } from '../../model/core/puzzle/shape.js';
import type { Solution, SolveProgress } from '../../model/solvers/solution.js';
import { hasShortest, restoresArrows } from '../../model/solvers/registry.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { endSearch, reportProgress } from '../../model/workspace/searching/commands.js';
import { offerSolution } from '../../model/workspace/following/commands.js';
import type { Guide } from '../../model/workspace/following/guide.js';
import type { Search } from '../../model/workspace/searching/feature.js';
import { loadSolver } from '../base/on-demand.js';
import { runSearch } from '../../model/workspace/searching/run-search.js';
import { errorInWords } from '../messages/error-words.js';
import { whyUnchecked } from '../paint/unchecked.js';

/** The searches behind Solve, Name this and the random scramble. All that they find goes into the workspace. */

type Solving = Awaited<ReturnType<typeof loadSolver>>;

export interface SolveChoices {
  readonly optimal?: boolean;
  readonly arrows?: boolean;
}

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

/** A solution of the present cube, in its own frame. If there is none, the search ends with the diagnosis. */
async function solution(
  store: CubeStore,
  { solvePolished, diagnose, ownTurns }: Solving,
  signal: AbortSignal,
  choices: SolveChoices,
  onBest?: (best: Omit<Guide, 'start'>) => void,
): Promise<readonly Turn[]> {
  const { puzzle, stickers, hold } = store.journal;
  const optimal = choices.optimal && hasShortest(puzzle);
  const arrows = choices.arrows && restoresArrows(puzzle) ? store.arrows : undefined;
  const asked = { puzzle: puzzle.name, arrows };
  const diagnosis = diagnose(store.colors, asked).map(({ message, facelets }) => ({
    message,
    facelets: facelets.map((slot) => puzzle.rotateSlot(hold, slot)),
  }));
  if (diagnosis.length) store.dispatch(endSearch({ diagnosis }));
  const guideOf = ({ moves, length, optimal, stages }: Solution): Omit<Guide, 'start'> => ({
    turns: ownTurns(puzzle, moves),
    // A middle layer is one move of the answer, and two turns here.
    optimal: optimal && ownTurns(puzzle, moves).length === length,
    arrows: !!arrows,
    stages: stages?.map(({ name, moves }) => ({ name, length: moves.split(' ').length })),
  });
  const onProgress = ({ tables, ruledOut, best }: SolveProgress): void => {
    signal.throwIfAborted();
    store.dispatch(reportProgress({ tables, ruledOut }));
    if (best) onBest?.(guideOf(best));
  };
  signal.throwIfAborted();
  const colors = lettersOf(puzzle, heldColors({ puzzle, stickers, hold: 0 }));
  const best = await solvePolished(colors, { ...asked, optimal, signal, onProgress });
  onProgress({ best });
  return guideOf(best).turns;
}

/** Solves the cube that is shown, and makes the answer the guide. */
export async function solveShown(store: CubeStore, choices: SolveChoices = {}): Promise<void> {
  const searchFailure = whyUnchecked(store.work);
  if (searchFailure) return store.dispatch(endSearch({ searchFailure }));
  await search(store, 'solution', (solving, signal) =>
    solution(store, solving, signal, choices, (best) => store.dispatch(offerSolution(best))),
  );
}

/** Turns of the puzzle's own frame that make the cube that is shown from a solved one. */
export const turnsToShown = (
  store: CubeStore,
  choices: SolveChoices,
): Promise<Turn[] | undefined> =>
  search(store, 'name', async (solving, signal) => {
    const { puzzle, stickers } = store.journal;
    const turns = await solution(store, solving, signal, choices);
    return turns.length ? solving.undoingInPlace(puzzle, stickers.slice(), turns) : [];
  });

/** Standard notation that leads to a uniformly random state. */
export const randomStateScramble = (store: CubeStore): Promise<string | undefined> =>
  search(store, 'scramble', ({ randomScramble }, signal) =>
    randomScramble({
      puzzle: store.puzzle,
      signal,
      onProgress: ({ tables }) => store.dispatch(reportProgress({ tables })),
    }),
  );
