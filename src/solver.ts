export { diagnose, InvalidCubeError } from './model/solver/diagnose.js';
export type { Arrows, Problem, ProblemKind } from './model/solver/diagnose.js';
export { prepareSolver, solve } from './model/solver/solve.js';
export type {
  PrepareOptions,
  Solution,
  SolveOptions,
  SolveProgress,
} from './model/solver/solve.js';
