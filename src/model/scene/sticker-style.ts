import { pieceAt, swapTargets } from '../puzzle/pieces.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { SharedView } from '../store/view-state.js';
import type { Look } from './look.js';

export const CURSOR_COLOR = '#5ef0ff';
export const FAULT_COLOR = '#ff3df0';

/** The sticker under the pointer or the keyboard's cursor, as held, and where a click would turn its arrow. */
export interface Hover {
  readonly slot?: number;
  readonly arrow?: number;
}

/** Shows the work in hand: a painting, the piece picked in Setup, a diagnosis, and what a click would do. */
export function stickerStyles(
  puzzle: Puzzle,
  { easel, picked, faulty }: SharedView,
  hover: Hover = {},
): Look['styleOf'] {
  const piece = picked === undefined ? [] : pieceAt(puzzle, picked);
  const targets = picked === undefined ? undefined : swapTargets(puzzle, picked);
  return (slot, own) => {
    const painted = easel?.stickers[slot];
    const isPointed = slot === hover.slot || piece.includes(own);
    return {
      ...painted,
      ring: isPointed ? CURSOR_COLOR : faulty?.includes(own) ? FAULT_COLOR : painted?.ring,
      label: own === picked ? '•' : painted?.label,
      dimmed: targets && !targets.includes(own) && !piece.includes(own),
      preview: puzzle.faceOf(hover.slot ?? 0) === puzzle.faceOf(slot) ? hover.arrow : undefined,
    };
  };
}
