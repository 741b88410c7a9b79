import { BLANK, shownColors } from '../../model/workspace/painting/painting.js';
import type { Fault, Painting } from '../../model/workspace/painting/painting.js';
import type { Look, StickerStyle } from '../../model/pictures/scene/look.js';
import { paintingShown } from '../../model/workspace/store/workspace.js';
import type { Workspace } from '../../model/workspace/store/workspace.js';

export const CURSOR_COLOR = '#5ef0ff';
export const FAULT_COLOR = '#ff3df0';
const DOUBT_COLOR = '#ffffff';

/** The sticker under the pointer or the keyboard's cursor, as held, and where a click would turn its arrow. */
export interface Hover {
  readonly slot?: number;
  readonly arrow?: number;
}

function paintedStyle(painting: Painting, slot: number): StickerStyle {
  const { colors, doubtful, cursor, inference } = painting;
  const color = shownColors(painting)[slot];
  const isDoubtful = [...doubtful, ...(inference?.question?.slots ?? [])].includes(slot);
  let ring = slot === cursor && colors.includes(BLANK) ? CURSOR_COLOR : undefined;
  if (isDoubtful) ring = DOUBT_COLOR;
  if (isAtFault(inference?.faults, slot)) ring = FAULT_COLOR;
  return { color, ring, label: isDoubtful ? '?' : color === colors[slot] ? undefined : '•' };
}

export const isAtFault = (faults: readonly Fault[] = [], slot: number): boolean =>
  faults.some(({ facelets }) => facelets.includes(slot));

/** Shows a painting, and what a click would do. */
export function stickerStyles(
  { work }: Workspace,
  hover: Hover = {},
): NonNullable<Look['styleOf']> {
  const { puzzle } = work.journal;
  const painting = paintingShown(work);
  return (slot) => {
    const style = painting
      ? paintedStyle(painting, slot)
      : {
          preview: puzzle.faceOf(hover.slot ?? 0) === puzzle.faceOf(slot) ? hover.arrow : undefined,
        };
    return slot === hover.slot ? { ...style, ring: CURSOR_COLOR } : style;
  };
}
