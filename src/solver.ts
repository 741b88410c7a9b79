export { diagnose } from './model/solver/diagnose.js';
export type { DiagnoseOptions } from './model/solver/diagnose.js';
export { InvalidCubeError } from './model/solver/problem.js';
export type { Problem, ProblemKind } from './model/solver/problem.js';
export type { Arrows } from './model/solver/symbols.js';
export type {
  ScrambleOptions,
  Solution,
  SolveOptions,
  SolveProgress,
} from './model/solver/solution.js';
export { prepareSolver } from './model/solver/in-worker.js';
export type { PrepareOptions } from './model/solver/in-worker.js';
export { randomScramble } from './model/solving/random-scramble.js';
export { solve } from './model/solving/solve.js';
