import { requireOptions } from '../core/errors/options.js';
import { puzzleNamed } from '../puzzles/registry.js';
import { CUBE } from '../puzzles/cube.js';
import { warmUp } from './cube3/in-worker.js';
import type { Solution, SolveOptions } from './solution.js';
import { quote } from '../messages/quote.js';

const OPTIONS = [
  'puzzle',
  'maxLength',
  'timeMs',
  'optimal',
  'arrows',
  'target',
  'signal',
  'onProgress',
];

/** Solves a puzzle, in a worker. Rejects with an `InvalidCubeError` if it can't be solved. */
export async function solve(facelets: string, options: SolveOptions = {}): Promise<Solution> {
  requireOptions(options, OPTIONS);
  const { maxLength, timeMs } = options;
  if (maxLength !== undefined && !(Number.isInteger(maxLength) && maxLength >= 0)) {
    throw new RangeError(`maxLength is a whole number from 0 up, not ${quote(maxLength)}.`);
  }
  if (timeMs !== undefined && !(typeof timeMs === 'number' && timeMs >= 0)) {
    throw new RangeError(`timeMs is a number from 0 up, not ${quote(timeMs)}.`);
  }
  const puzzle = puzzleNamed(options.puzzle ?? CUBE.name);
  if (puzzle === CUBE) {
    await warmUp(options.signal);
    return (await import('./cube3/solver.js')).solveCube(facelets, options);
  }
  const { solveOther } = await import('./rounds.js');
  return solveOther(puzzle, facelets, options);
}
