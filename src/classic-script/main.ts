/** The classic script. Its exports become the global `RubikNet`. */
import '../elements.js';
import type * as Scan from '../scan.js';
import type * as Solver from '../solver.js';
import { loadScanner, loadSolver } from './on-demand.js';

export * from '../index.js';

export const solve: typeof Solver.solve = async (...parameters) =>
  (await loadSolver()).solve(...parameters);

export const scanFaces: typeof Scan.scanFaces = async (pictures) =>
  (await loadScanner()).scanFaces(pictures);
