import type { Pose } from '../../model/core/puzzle/hold.js';
import { pieceAt, swapTargets } from '../../model/core/puzzle/pieces.js';
import type { Look } from '../../model/pictures/scene/look.js';
import type { Workspace } from '../../model/workspace/store/workspace.js';
import { CURSOR_COLOR, FAULT_COLOR, isAtFault } from './sticker-styles.js';

type StyleOf = NonNullable<Look['styleOf']>;

/**
 * Adds the pieces that the work singles out: one picked in Setup, those that Find ignores, those at fault,
 * and those of a lesson.
 *
 * @param drawn The pose in the picture, which may be some turns behind.
 */
export function singledOut(
  { work, picked, ignored, diagnosis, teaching }: Workspace,
  drawn: Pose,
  plain: StyleOf,
): StyleOf {
  const { puzzle } = work.journal;
  const { stickers } = drawn;
  const piece = picked === undefined ? [] : pieceAt(puzzle, picked);
  const targets = picked === undefined ? undefined : swapTargets(puzzle, picked);
  const lit = teaching && new Set(teaching.lit);
  const isDimmed = (own: number): boolean | undefined => {
    if (work.mode === 'ignoring') return ignored?.includes(stickers[own]);
    return targets
      ? !targets.includes(own) && !piece.includes(own)
      : lit && !lit.has(stickers[own]);
  };
  const ringOf = (own: number): string | undefined => {
    if (piece.includes(own) || teaching?.inHand.includes(stickers[own])) return CURSOR_COLOR;
    return isAtFault(diagnosis, own) || teaching?.places.includes(own) ? FAULT_COLOR : undefined;
  };
  return (slot, own) => ({
    ring: ringOf(own),
    label: own === picked ? '•' : undefined,
    dimmed: isDimmed(own),
    ...plain(slot, own),
  });
}
