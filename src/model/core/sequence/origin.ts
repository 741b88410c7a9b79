import { arrangementShowing, holdShowing, readColors } from '../puzzle/colors.js';
import { heldColors } from '../puzzle/hold.js';
import type { Hold, Pose } from '../puzzle/hold.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { runInOwnFrame } from './effect.js';
import { block, chain, mapped, repeat } from './sequence.js';
import type { Sequence } from './sequence.js';

/** A first state: a puzzle in a hold, with its pieces arranged or solved. */
export interface Origin {
  readonly puzzle: Puzzle;
  readonly hold?: Hold;
  /** The colour in each slot of the puzzle's own frame, unless it is solved. */
  readonly colors?: readonly number[];
}

/** The state that facelets show. Their centres give the hold, unless one is given. */
export function originOf(puzzle: Puzzle, facelets: string, hold?: Hold): Origin {
  const colors = readColors(puzzle, facelets, hold ?? 0);
  const shown = holdShowing(puzzle, colors, hold ?? 0);
  const stickers = arrangementShowing(puzzle, colors, shown);
  return { puzzle, hold: hold ?? shown, colors: heldColors({ puzzle, stickers, hold: 0 }) };
}

export const poseOf = ({ puzzle, hold = 0, colors }: Origin): Pose => ({
  puzzle,
  hold,
  stickers: colors ? arrangementShowing(puzzle, colors) : puzzle.solved(),
});

/** A pose after moves that are made on the puzzle as it is held. Rotations change only the hold. */
export function poseAfter({ puzzle, stickers, hold }: Pose, moves: Sequence): Pose {
  const { solid } = puzzle;
  const own = mapped(puzzle, moves, hold);
  const after = stickers.slice();
  runInOwnFrame(puzzle, after, own);
  return { puzzle, stickers: after, hold: solid.compose(hold, solid.invert(own.rotation)) };
}

/**
 * The moves that come before an algorithm: `setup`, and then `rounds` times `main`. With -1 rounds, `main`
 * leads back to the setup.
 * @param endsInHold Whether it then leads to the setup's hold too, and not from it.
 */
export function leadIn(
  puzzle: Puzzle,
  setup: Sequence,
  main: Sequence,
  rounds: bigint,
  endsInHold: boolean,
): Sequence {
  // Without its rotation, the inverse leaves the puzzle in the hold that the algorithm is meant for. An
  // even size has no centres to tell that by: its wide turns may undo the rotation.
  const round =
    main.rotation && puzzle.pattern.center >= 0 && rounds < 0 && !endsInHold ? block(main) : main;
  return chain(puzzle, [setup, repeat(puzzle, round, rounds)]);
}
