/** All that `<rubik-solver>` fetches on demand. */
export { diagnose } from '../../model/solver/diagnose.js';
export { randomScramble } from '../../model/solving/random-scramble.js';
export { solve } from '../../model/solving/solve.js';
export { ownTurns, undoingInPlace } from '../../model/solving/undoing.js';
