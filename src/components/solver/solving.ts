/** All that `<rubik-solver>` fetches on demand. */
export { diagnose } from '../../model/diagnosis/diagnose.js';
export { randomScramble } from '../../model/solvers/random-scramble.js';
export { solve, solvePolished } from '../../model/solvers/solve.js';
export { ownTurns, undoingInPlace } from '../../model/solvers/undoing.js';
