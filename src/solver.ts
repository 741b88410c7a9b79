export { diagnose } from './model/solver/diagnose.js';
export type { DiagnoseOptions } from './model/solver/diagnose.js';
export { InvalidCubeError } from './model/solver/problem.js';
export type { Problem, ProblemKind } from './model/solver/problem.js';
export type { Arrows } from './model/solver/symbols.js';
export { prepareSolver, solve } from './model/solver/solve.js';
export type {
  PrepareOptions,
  Solution,
  SolveOptions,
  SolveProgress,
} from './model/solver/solve.js';
