import { BLANK, shownColors } from '../../model/paint/painting.js';
import type { Fault, Painting } from '../../model/paint/painting.js';
import { pieceAt, swapTargets } from '../../model/puzzle/pieces.js';
import type { Look, StickerStyle } from '../../model/scene/look.js';
import { paintingShown } from '../../model/store/workspace.js';
import type { Workspace } from '../../model/store/workspace.js';

const CURSOR_COLOR = '#5ef0ff';
const FAULT_COLOR = '#ff3df0';
const DOUBT_COLOR = '#ffffff';

/** The sticker under the pointer or the keyboard's cursor, as held, and where a click would turn its arrow. */
export interface Hover {
  readonly slot?: number;
  readonly arrow?: number;
}

function paintedStyle(painting: Painting, slot: number): StickerStyle {
  const { colors, doubtful, cursor, inference } = painting;
  const color = shownColors(painting)[slot];
  const isDoubtful = doubtful.includes(slot);
  let ring = slot === cursor && colors.includes(BLANK) ? CURSOR_COLOR : undefined;
  if (isDoubtful) ring = DOUBT_COLOR;
  if (isAtFault(inference?.faults, slot)) ring = FAULT_COLOR;
  return { color, ring, label: isDoubtful ? '?' : color === colors[slot] ? undefined : '•' };
}

const isAtFault = (faults: readonly Fault[] = [], slot: number): boolean =>
  faults.some(({ facelets }) => facelets.includes(slot));

/** Shows the work in hand: a painting, the piece picked in Setup, a diagnosis, and what a click would do. */
export function stickerStyles(
  { work, picked, diagnosis }: Workspace,
  hover: Hover = {},
): NonNullable<Look['styleOf']> {
  const { puzzle } = work.journal;
  const painting = paintingShown(work);
  const piece = picked === undefined ? [] : pieceAt(puzzle, picked);
  const targets = picked === undefined ? undefined : swapTargets(puzzle, picked);
  return (slot, own) => {
    const style = painting
      ? paintedStyle(painting, slot)
      : {
          ring: isAtFault(diagnosis, own) ? FAULT_COLOR : undefined,
          label: own === picked ? '•' : undefined,
          dimmed: targets && !targets.includes(own) && !piece.includes(own),
          preview: puzzle.faceOf(hover.slot ?? 0) === puzzle.faceOf(slot) ? hover.arrow : undefined,
        };
    return slot === hover.slot || piece.includes(own) ? { ...style, ring: CURSOR_COLOR } : style;
  };
}
