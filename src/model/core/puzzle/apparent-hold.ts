import { apparentRotation } from './apparent-rotation.js';
import type { Hold, Pose } from './hold.js';
import type { Turn } from './shape.js';

/** The hold that someone would name who only sees the colours. On an odd size it is the real one. */
export function apparentHold({ puzzle, stickers, hold }: Pose): Hold {
  return puzzle.solid.compose(hold, apparentRotation(puzzle, stickers));
}

/** A turn of the puzzle's own frame, named by the colour that its face shows. It is for words only. */
export function apparentTurn({ puzzle, stickers }: Pose, turn: Turn): Turn {
  return { ...turn, face: puzzle.solid.rotateFace(apparentRotation(puzzle, stickers), turn.face) };
}
