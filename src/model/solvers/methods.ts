import { inSpace } from '../search/goals/start.js';
import type { LargeRequest } from './large/centres-and-edges.js';
import { best, range } from '../core/math/numbers.js';
import { nearSolution } from './near/near.js';
import { parseAlg } from '../text/notation/parse.js';
import { apparentRotation } from '../core/puzzle/apparent-hold.js';
import { lettersOf } from '../core/puzzle/hold.js';
import { pieceAt } from '../core/puzzle/pieces.js';
import { puzzleOf } from '../core/puzzle/puzzle.js';
import type { Arrangement, Puzzle } from '../core/puzzle/puzzle.js';
import type { Turn } from '../core/puzzle/shape.js';
import { turnsOf } from '../core/sequence/steps.js';
import { CUBE } from '../puzzles/cube.js';
import { prepareSolver } from './cube3/in-worker.js';
import { solveCube } from './cube3/solver.js';
import { afterTurns } from '../core/puzzle/turns.js';
import { turnsIn } from './stage.js';
import type { StageRequest, SolutionStage } from './stage.js';
import type { Level, StagedRequest } from './staged/beam-search.js';
import { corners, KILOMINX, MEGAMINX } from './staged/levels.js';
import { Background } from '../worker/background.js';
import { coreColors, coreOf } from './core.js';
import { loadInsertion, loadNear, loadReduction, loadStages } from './on-demand.js';

/** Which workers solve which puzzle, and in what order. */

/** One try at a puzzle. */
export interface Round {
  readonly effort: number;
  readonly signal?: AbortSignal;
  /** Hears the share of some tables that is built. */
  readonly onTables: (share: number) => void;
}

/** The work of the 3x3x3's search, for each unit of effort. It takes most of a move off the first answer. */
const POLISH = 70_000;

const near = new Background<StageRequest, number, Turn[] | undefined>(loadNear);
const staged = new Background<StagedRequest, number, SolutionStage[]>(loadStages);
const reducing = new Background<StageRequest, number, SolutionStage[]>(loadReduction);
const inserting = new Background<LargeRequest, number, SolutionStage[]>(loadInsertion);
let lastPuzzle: Puzzle | undefined;

/** Only one puzzle's tables are in memory at a time. */
export function changeTo(puzzle: Puzzle): void {
  if (puzzle !== lastPuzzle)
    for (const worker of [near, staged, reducing, inserting]) worker.release();
  lastPuzzle = puzzle;
}

/** A shortest answer, if one has at most four moves, or two on a large puzzle. The corners alone rule out nearly all other states. */
export async function nearTurns(
  puzzle: Puzzle,
  stickers: Arrangement,
  signal?: AbortSignal,
): Promise<Turn[] | undefined> {
  const ofCorners = nearSolution(puzzleOf(puzzle.shape, 2), coreOf(puzzle, stickers, 2));
  if (!ofCorners || puzzle.size === 2) return ofCorners;
  return near.run({ puzzle: puzzle.name, stickers, effort: 1 }, undefined, signal);
}

/** The last corner stays where it is, so three faces are enough, and the cube ends as that corner has it. */
export function shortestOf2x2x2(
  puzzle: Puzzle,
  stickers: Arrangement,
  round: Round,
): Promise<SolutionStage[]> {
  const turned = range(3).flatMap((face) => puzzle.layerSlots(face, 0));
  const still = range(puzzle.stickerCount).filter((slot) => !turned.includes(slot));
  return inLevels(puzzle, nearestHome(puzzle, stickers, still), corners(range(3)), round);
}

export async function stagesOf(
  puzzle: Puzzle,
  given: Arrangement,
  round: Round,
): Promise<SolutionStage[]> {
  if (puzzle.name === '4x4x4') return byReduction(puzzle, given, round);
  // Turns can carry every colour to another face only where no core stays still.
  const stickers =
    puzzle.lastLayer % 2
      ? nearestHome(puzzle, given, centreSlots(puzzle))
      : inSpace(
          { puzzle, stickers: given, hold: 0 },
          puzzle.solid.invert(apparentRotation(puzzle, given)),
        );
  return puzzle.size > 3 ? byInsertion(puzzle, stickers, round) : ofCore(puzzle, stickers, round);
}

const centreSlots = (puzzle: Puzzle): number[] =>
  range(puzzle.stickerCount).filter((slot) => pieceAt(puzzle, slot).length === 1);

/** The stickers, numbered for the solved puzzle that has the most colours right in some slots. */
function nearestHome(puzzle: Puzzle, stickers: Arrangement, slots: readonly number[]): Arrangement {
  const options = puzzle.solid.allRotations.map((home) => {
    const own = inSpace({ puzzle, stickers, hold: 0 }, home);
    const right = slots.filter((slot) => puzzle.faceOf(own[slot]) === puzzle.faceOf(slot));
    return { own, right: right.length };
  });
  return best(options, ({ right }) => right).own;
}

const inLevels = (
  puzzle: Puzzle,
  stickers: Arrangement,
  levels: readonly Level[],
  { effort, signal, onTables }: Round,
): Promise<SolutionStage[]> =>
  staged.run({ puzzle: puzzle.name, stickers, effort, levels }, onTables, signal);

async function as3x3x3(
  puzzle: Puzzle,
  stickers: Arrangement,
  round: Round,
): Promise<SolutionStage[]> {
  const { moves } = await solveCube(
    lettersOf(CUBE, coreColors(puzzle, stickers, 3)),
    {
      signal: round.signal,
    },
    POLISH * round.effort,
  );
  return [{ name: 'As a 3x3x3', turns: [...turnsOf(CUBE, parseAlg(CUBE, moves))] }];
}

/** Outer turns that solve the corners, and any middle edges. */
function ofCore(puzzle: Puzzle, stickers: Arrangement, round: Round): Promise<SolutionStage[]> {
  const size = puzzle.size % 2 ? 3 : 2;
  const core = puzzleOf(puzzle.shape, size);
  if (core === CUBE) return as3x3x3(puzzle, stickers, round);
  const levels = puzzle.shape === CUBE.shape ? corners(range(6)) : size > 2 ? MEGAMINX : KILOMINX;
  return inLevels(core, coreOf(puzzle, stickers, size), levels, round);
}

async function byReduction(
  puzzle: Puzzle,
  stickers: Arrangement,
  round: Round,
): Promise<SolutionStage[]> {
  const { effort, onTables, signal } = round;
  // Meanwhile the 3x3x3's solver gets ready, on another core.
  const [stages] = await Promise.all([
    reducing.run({ puzzle: puzzle.name, stickers, effort }, onTables, signal),
    prepareSolver({ signal }),
  ]);
  const reduced = afterTurns(puzzle, stickers, turnsIn(stages));
  return [...stages, ...(await as3x3x3(puzzle, reduced, round))];
}

async function byInsertion(
  puzzle: Puzzle,
  start: Arrangement,
  round: Round,
): Promise<SolutionStage[]> {
  const insert = (stickers: Arrangement, skeleton?: Turn[]): Promise<SolutionStage[]> =>
    inserting.run(
      { puzzle: puzzle.name, stickers, effort: round.effort, skeleton },
      undefined,
      round.signal,
    );
  const centres = await insert(start);
  const stickers = afterTurns(puzzle, start, turnsIn(centres));
  const skeleton = turnsIn(await ofCore(puzzle, stickers, round));
  return [...centres, ...(await insert(stickers, skeleton))];
}
