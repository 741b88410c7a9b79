/** What the global `RubikNet` holds. */
import type * as Find from '../find.js';
import type * as Scan from '../scan.js';
import type * as Solver from '../solver.js';
import type * as Tutor from '../tutor.js';
import { onDemand } from '../model/loading/on-demand.js';

export * from '../draw.js';
export * from '../index.js';

const loadSolver = onDemand('solver', () => import('../solver.js'));
const loadFinder = onDemand('search', () => import('../find.js'));
const loadTutor = onDemand('tutor', () => import('../tutor.js'));
const loadScanner = onDemand('scanner', () => import('../scan.js'));

export const solve: typeof Solver.solve = async (...parameters) =>
  (await loadSolver()).solve(...parameters);

export const randomScramble: typeof Solver.randomScramble = async (options) =>
  (await loadSolver()).randomScramble(options);

export const find: typeof Find.find = async function* (options) {
  yield* (await loadFinder()).find(options);
};

export const reach: typeof Find.reach = async (options) => (await loadFinder()).reach(options);

export const findCases: typeof Find.findCases = async function* (options) {
  yield* (await loadFinder()).findCases(options);
};

export const solveWith: typeof Find.solveWith = async (options) =>
  (await loadFinder()).solveWith(options);

export const gaps: typeof Find.gaps = async (options) => (await loadFinder()).gaps(options);

export const makeMethod: typeof Find.makeMethod = async (options) =>
  (await loadFinder()).makeMethod(options);

export const teach: typeof Tutor.teach = async (...parameters) =>
  (await loadTutor()).teach(...parameters);

export const review: typeof Tutor.review = async (...parameters) =>
  (await loadTutor()).review(...parameters);

export const scanFaces: typeof Scan.scanFaces = async (...parameters) =>
  (await loadScanner()).scanFaces(...parameters);

export const readPicture: typeof Scan.readPicture = async (...parameters) =>
  (await loadScanner()).readPicture(...parameters);
