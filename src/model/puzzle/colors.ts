import type { Hold } from './hold.js';
import { isCenter, pieceAt, slotName } from './pieces.js';
import type { Arrangement, Puzzle } from './puzzle.js';

/** The hold whose centres show some colours, given as held. On an even size every hold does. */
export function holdShowing(puzzle: Puzzle, colors: readonly number[], usual: Hold): Hold {
  const hold = [usual, ...puzzle.solid.rotations.keys()].find((hold) =>
    colors.every(
      (color, slot) =>
        !isCenter(puzzle, slot) || color === puzzle.faceOf(puzzle.rotateSlot(hold, slot)),
    ),
  );
  if (hold === undefined) throw new RangeError('No hold has these centres.');
  return hold;
}

/** The arrangement that shows some colours in a hold, with its arrows up. Throws if there is none. */
export function arrangementShowing(
  puzzle: Puzzle,
  colors: readonly number[],
  hold: Hold = 0,
): Arrangement {
  if (colors.length !== puzzle.stickerCount) {
    throw new RangeError(
      `A ${puzzle.name} has ${puzzle.stickerCount} stickers, not ${colors.length}.`,
    );
  }
  const stickers = puzzle.solved();
  const own = puzzle.slotMap(hold);
  const taken = new Set<number>();
  colors.forEach((_, slot) => {
    const piece = pieceAt(puzzle, slot);
    if (Math.min(...piece) < slot) return;
    const homes = puzzle.solid.rotations.map((_, rotation) =>
      piece.map((at) => puzzle.rotateSlot(rotation, own[at])),
    );
    const home = (isCenter(puzzle, slot) ? [homes[0]] : homes).find((home) =>
      home.every((at, i) => !taken.has(at) && puzzle.faceOf(at) === colors[piece[i]]),
    );
    if (!home)
      throw new RangeError(
        `The piece at ${slotName(puzzle, slot)} can't exist, or is there twice.`,
      );
    home.forEach((at, i) => taken.add((stickers[own[piece[i]]] = at)));
  });
  return stickers;
}
