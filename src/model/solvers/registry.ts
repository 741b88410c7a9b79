import type { Puzzle } from '../core/puzzle/puzzle.js';
import type { SolveOptions } from './solution.js';

export const hasShortest = ({ name }: Puzzle): boolean => name === '2x2x2' || name === '3x3x3';
export const restoresArrows = ({ name }: Puzzle): boolean => name === '3x3x3';
/** Whether a random state is solved in few enough moves to scramble with. */
export const hasRandomScramble = ({ shape, size }: Puzzle): boolean =>
  size <= (shape.kind === 'cube' ? 4 : 3);

/** Throws if the solver can't do what is asked on a puzzle. */
export function requireSolvable(puzzle: Puzzle, { optimal, arrows, target }: SolveOptions): void {
  const { name, shape, size } = puzzle;
  if (size < 2 || size > shape.maxDrawn) {
    throw new RangeError(
      `The limit for solving is a ${shape.kind} of size 2 to ${shape.maxDrawn}, not ${size}.`,
    );
  }
  const refuse = (what: string, where = 'the 3x3x3'): never => {
    throw new RangeError(`The solver ${what} on ${where} only, not on the ${name}.`);
  };
  if (optimal && !hasShortest(puzzle))
    refuse('finds a shortest solution', 'the 2x2x2 and the 3x3x3');
  if (arrows && !restoresArrows(puzzle)) refuse('restores arrows');
  if (target !== undefined && name !== '3x3x3') refuse('reaches a target');
}
