import type { Puzzle } from '../core/puzzle/puzzle.js';
import { onDemand } from '../loading/on-demand.js';
import { solvingMessages } from '../messages/en/solving.js';
import { errorOf } from '../messages/errors.js';
import type { SolveOptions } from './solution.js';
import type { Solver } from './solver.js';

/**
 * What only some solvers can do: honour an option of that name, or solve a random state in few enough
 * moves to scramble with.
 */
type Ability = 'optimal' | 'arrows' | 'target' | 'scramble';

interface Entry {
  readonly takes: (puzzle: Puzzle) => boolean;
  readonly abilities: readonly Ability[];
  readonly load: () => Promise<{ solver: Solver }>;
}

const entry = (takes: Entry['takes'], abilities: Ability[], load: Entry['load']): Entry => ({
  takes,
  abilities,
  load: onDemand('solver', load),
});

const named =
  (...names: string[]): Entry['takes'] =>
  ({ name }) =>
    names.includes(name);

const isLarge = ({ size, shape }: Puzzle): boolean => size > 3 && size <= shape.maxDrawn;

/** The worker builds its first tables while the rest of the solver is loaded. */
async function loadCube3(): Promise<{ solver: Solver }> {
  await (await import('./cube3/in-worker.js')).warmUp();
  return import('./cube3/solver.js');
}

/** A puzzle goes to the first solver that takes it. Each is fetched when it is first needed. */
const SOLVERS: readonly Entry[] = [
  entry(named('2x2x2'), ['optimal', 'scramble'], () => import('./cube2/solver.js')),
  entry(named('3x3x3'), ['optimal', 'arrows', 'target', 'scramble'], loadCube3),
  entry(named('4x4x4'), ['scramble'], () => import('./cube4/solver.js')),
  entry(named('dodecaminx-2', 'megaminx'), ['scramble'], () => import('./staged/solver.js')),
  entry(isLarge, [], () => import('./large/solver.js')),
];

const entryFor = (puzzle: Puzzle): Entry | undefined => SOLVERS.find(({ takes }) => takes(puzzle));

const can = (puzzle: Puzzle, ability: Ability): boolean =>
  entryFor(puzzle)?.abilities.includes(ability) ?? false;

export const hasShortest = (puzzle: Puzzle): boolean => can(puzzle, 'optimal');
export const restoresArrows = (puzzle: Puzzle): boolean => can(puzzle, 'arrows');
export const hasRandomScramble = (puzzle: Puzzle): boolean => can(puzzle, 'scramble');

/** Throws a `RangeError` unless a solver can do what is asked on a puzzle. It fetches nothing. */
export function requireSolvable(puzzle: Puzzle, { optimal, arrows, target }: SolveOptions): Entry {
  const { name, shape, size } = puzzle;
  const found = entryFor(puzzle);
  if (!found)
    throw errorOf(
      RangeError,
      solvingMessages.noSolver({ kind: shape.kind, size, maxSize: shape.maxDrawn }),
    );
  if (optimal && !can(puzzle, 'optimal'))
    throw errorOf(RangeError, solvingMessages.noShortest({ puzzle: name }));
  if (arrows && !can(puzzle, 'arrows'))
    throw errorOf(RangeError, solvingMessages.noArrows({ puzzle: name }));
  if (target !== undefined && !can(puzzle, 'target'))
    throw errorOf(RangeError, solvingMessages.noTarget({ puzzle: name }));
  return found;
}
