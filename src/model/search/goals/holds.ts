/**
 * A goal is met in whichever hold the moves lead to. On an odd size the centres say which that is, so each
 * hold's goal asks for them too. An even size has no fixed centres, and the goal's own pieces say it.
 */
import { range } from '../../core/math/numbers.js';
import { apparentHold } from '../../core/puzzle/apparent-hold.js';
import type { Hold, Pose } from '../../core/puzzle/hold.js';
import { isCenter, pieceAt } from '../../core/puzzle/pieces.js';
import type { Puzzle, ReadonlyArrangement } from '../../core/puzzle/puzzle.js';
import { afterTurns } from '../../core/puzzle/turns.js';
import { positionOf } from '../groups/points.js';
import type { Generators, GoalInHold } from '../jobs.js';
import type { ParsedGoal } from './goal.js';
import { inSpace } from './start.js';

/** One hold that the puzzle may end in, and the question as it stands for that hold. */
export interface Ending extends GoalInHold {
  readonly hold: Hold;
}

export const endingIn = (pose: Pose, goal: ParsedGoal, hold: Hold): Ending => ({
  hold,
  start: positionOf(pose.puzzle, inSpace(pose, hold)),
  goal: goal.inHold?.(hold) ?? goal.goal,
});

/** Every hold in which some moves might meet a goal. The start's own comes first. */
export function holdsFor(pose: Pose, goal: ParsedGoal, generators: Generators): Hold[] {
  const { puzzle } = pose;
  const holds = new Set([apparentHold(pose)]);
  if (goal.inHold && (goal.isRoux || canChangeHold(puzzle, generators))) {
    holds.add(pose.hold);
    // With no centres to go by, one piece alone would always be right in some hold.
    const saysNoHold = puzzle.size % 2 === 0 && isOnePiece(puzzle, goal.slots);
    if (!saysNoHold) for (const hold of puzzle.solid.allRotations) holds.add(hold);
  }
  return [...holds];
}

function isOnePiece(puzzle: Puzzle, slots: ReadonlySet<number>): boolean {
  const [first = 0] = slots;
  const piece = pieceAt(puzzle, first);
  return [...slots].every((slot) => piece.includes(slot));
}

/** Whether a move takes a centre that says the hold to another face. Size 2 has none, so any move may change its hold. */
function canChangeHold(puzzle: Puzzle, { turns, sequences = [], names }: Generators): boolean {
  if (puzzle.size === 2) return true;
  const innerTurns = turns.map(([turn]) => turn).filter(({ to }) => to > 0);
  const lists = [...innerTurns.map((turn) => [turn]), ...sequences];
  if (!lists.length && !names.length) return false;
  const centres = range(puzzle.stickerCount).filter((slot) =>
    puzzle.size % 2 ? isCenter(puzzle, slot) : pieceAt(puzzle, slot).length === 1,
  );
  const movesCentre = (effect: ReadonlyArrangement): boolean =>
    centres.some((slot) => puzzle.faceOf(effect[slot]) !== puzzle.faceOf(slot));
  return (
    lists.some((list) => movesCentre(afterTurns(puzzle, puzzle.solved(), list))) ||
    names.some(movesCentre)
  );
}
