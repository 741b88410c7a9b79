/** All that `<rubik-solver>` fetches on demand. */
export { diagnose } from '../../model/solver/diagnose.js';
export { randomState } from '../../model/solver/random-state.js';
export { solve } from '../../model/solver/solve.js';
