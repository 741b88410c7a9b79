import { parseAlg } from '../text/notation/parse.js';
import { printTurn } from '../text/notation/print.js';
import { arrangementShowing } from '../core/puzzle/colors.js';
import { isSolved } from '../core/puzzle/hold.js';
import type { Arrangement, Puzzle } from '../core/puzzle/puzzle.js';
import type { Turn } from '../core/puzzle/shape.js';
import { run } from '../core/sequence/effect.js';
import { diagnose } from '../diagnosis/diagnose.js';
import { InvalidCubeError } from '../diagnosis/problem.js';
import { symbolsIn } from '../diagnosis/read-facelets.js';
import { tooLong, wrongAnswer } from './solution.js';
import type { Solution, SolveOptions } from './solution.js';
import { turnsIn } from './stage.js';
import type { SolutionStage } from './stage.js';
import { facesOf } from '../text/facelets/symbols.js';
import { hasShortest, requireSolvable } from './registry.js';
import { changeTo, nearTurns, shortestOf2x2x2, stagesOf } from './methods.js';

/** Beyond this, a search needs too much memory. */
const MAX_EFFORT = 256;
/** A further round is planned to take this share of the time that is left, at most. */
const SHARE_OF_TIME = 0.6;
/** A timer can't wait longer. */
const MAX_WAIT = 2 ** 31 - 1;

/** Solves any puzzle but the 3x3x3. */
export async function solveOther(
  puzzle: Puzzle,
  facelets: string,
  options: SolveOptions,
): Promise<Solution> {
  const { maxLength = Infinity, signal, onProgress } = options;
  requireSolvable(puzzle, options);
  const problems = diagnose(facelets, { puzzle: puzzle.name });
  if (problems.length) throw new InvalidCubeError(problems);
  signal?.throwIfAborted();
  const stickers = arrangementShowing(puzzle, facesOf(puzzle, symbolsIn(puzzle, facelets)));
  changeTo(puzzle);

  const onTables = (tables: number): void => onProgress?.({ tables });
  const shortest = hasShortest(puzzle)
    ? turnsIn(await shortestOf2x2x2(puzzle, stickers, { effort: 1, signal, onTables }))
    : await nearTurns(puzzle, stickers, signal);
  const best = shortest
    ? { ...checked(puzzle, stickers, shortest), optimal: true }
    : await improved(puzzle, stickers, options);
  if (best.length > maxLength) throw tooLong(maxLength, best.optimal);
  return best;
}

/** Solves it again and again with more effort, for as long as there is time. */
async function improved(
  puzzle: Puzzle,
  stickers: Arrangement,
  { timeMs = 0, maxLength = Infinity, signal, onProgress }: SolveOptions,
): Promise<Solution> {
  const deadline = performance.now() + timeMs;
  let began = 0;
  const onTables = (tables: number): void => {
    began = performance.now();
    onProgress?.({ tables });
  };
  const round = async (effort: number, signal?: AbortSignal): Promise<Solution> => {
    began = performance.now();
    return inStages(
      puzzle,
      stickers,
      await stagesOf(puzzle, stickers, { effort, signal, onTables }),
    );
  };

  let best = await round(1, signal);
  for (let effort = 1; ;) {
    const left = deadline - performance.now();
    const affordable = (effort * SHARE_OF_TIME * left) / (performance.now() - began);
    const next = Math.floor(Math.min(4 * effort, affordable, MAX_EFFORT));
    if (!(next > effort)) return best;
    if (best.length <= maxLength) onProgress?.({ best });
    const late = AbortSignal.timeout(Math.min(Math.ceil(left), MAX_WAIT));
    try {
      const other = await round((effort = next), AbortSignal.any(signal ? [signal, late] : [late]));
      if (other.length < best.length) best = other;
    } catch (error) {
      if (error !== late.reason) throw error;
    }
  }
}

const printed = (puzzle: Puzzle, turns: readonly Turn[]): string =>
  turns.map((turn) => printTurn(puzzle, turn)).join(' ');

/** The engine runs the answer as it is written. */
function checked(puzzle: Puzzle, start: Arrangement, turns: readonly Turn[]): Solution {
  const moves = printed(puzzle, turns);
  const stickers = start.slice();
  run(puzzle, stickers, parseAlg(puzzle, moves));
  if (!isSolved({ puzzle, stickers, hold: 0 })) throw wrongAnswer(moves);
  return { moves, length: turns.length, optimal: false };
}

function inStages(puzzle: Puzzle, start: Arrangement, parts: readonly SolutionStage[]): Solution {
  const names = new Set(parts.filter(({ turns }) => turns.length).map(({ name }) => name));
  const stages = [...names].map((name) => ({
    name,
    moves: printed(puzzle, turnsIn(parts.filter((part) => part.name === name))),
  }));
  return { ...checked(puzzle, start, turnsIn(parts)), stages };
}
