/** The classic script. Its exports become the global `RubikNet`. */
import '../elements.js';
import type * as Solver from '../solver.js';
import { loadSolver } from './on-demand.js';

export * from '../index.js';

export const solve: typeof Solver.solve = async (...parameters) =>
  (await loadSolver()).solve(...parameters);
