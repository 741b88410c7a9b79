export { diagnose } from './model/solver/diagnose.js';
export { InvalidCubeError } from './model/solver/problems.js';
export type { Arrows, Problem, ProblemKind } from './model/solver/problems.js';
export { prepareSolver, solve } from './model/solver/solve.js';
export type {
  PrepareOptions,
  Solution,
  SolveOptions,
  SolveProgress,
} from './model/solver/solve.js';
