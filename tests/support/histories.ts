import { CubeStore } from '../../src/index.js';
import { assign } from '../../src/model/workspace/store/commands.js';
import { fc } from './model.js';

const MOVES = {
  '2x2x2': "R U' F2 L x y' z2",
  '3x3x3': "R U' F2 L M E' S2 r u' x y' z2",
  '4x4x4': "R U' F2 Rw Lw' 2U 3Fw M x y'",
  '5x5x5': "R U' Rw 2F 3Uw M e 2-3Rw x z'",
  megaminx: "R U' BL2 D2' u f2' R++ D--",
};

function historiesOf(puzzle) {
  const turns = fc
    .array(fc.constantFrom(...MOVES[puzzle].split(' ')), { minLength: 1, maxLength: 3 })
    .map((words) => words.join(' '));
  const alg = fc.oneof(
    turns,
    fc
      .tuple(turns, turns)
      .chain(([a, b]) =>
        fc.constantFrom(`[${a}, ${b}]`, `(${a})2' ${b}`, `${a} // note\n${b}`, `(${a}\n${b})2`),
      ),
  );
  const action = fc.oneof(
    { weight: 3, arbitrary: fc.record({ alg }) },
    fc.record({ rbk: turns.map((text) => `-{${text}}`) }),
    fc.record({ hold: fc.nat(23) }),
    fc.record({ undo: fc.constant(true) }),
  );
  return fc.array(action, { minLength: 1, maxLength: 8 }).map((actions) => {
    const make = () => {
      const store = new CubeStore({ puzzle });
      for (const { alg, rbk, hold, undo } of actions) {
        if (alg) store.runAlg(alg);
        else if (rbk) store.runRbk(rbk);
        else if (undo) store.undo();
        else store.dispatch(assign('hold', hold));
      }
      return store;
    };
    return Object.assign(make, { toString: () => JSON.stringify({ puzzle, actions }) });
  });
}

/** Functions that each make a store with a random history: slices, rotations, changes of hold and undos. */
export const histories = fc.oneof(...Object.keys(MOVES).map(historiesOf));
