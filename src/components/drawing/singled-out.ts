import { pieceAt, swapTargets } from '../../model/puzzle/pieces.js';
import type { Look } from '../../model/scene/look.js';
import type { Workspace } from '../../model/store/workspace.js';
import { CURSOR_COLOR, FAULT_COLOR, isAtFault } from './sticker-styles.js';

type StyleOf = NonNullable<Look['styleOf']>;

/** Adds the pieces that the work singles out: one picked in Setup, those that Find ignores, and those at fault. */
export function singledOut(
  { work, picked, ignored, diagnosis }: Workspace,
  plain: StyleOf,
): StyleOf {
  const { puzzle, stickers } = work.journal;
  const piece = picked === undefined ? [] : pieceAt(puzzle, picked);
  const targets = picked === undefined ? undefined : swapTargets(puzzle, picked);
  const isDimmed = (own: number): boolean | undefined =>
    work.mode === 'ignoring'
      ? ignored?.includes(stickers[own])
      : targets && !targets.includes(own) && !piece.includes(own);
  return (slot, own) => ({
    ring: piece.includes(own) ? CURSOR_COLOR : isAtFault(diagnosis, own) ? FAULT_COLOR : undefined,
    label: own === picked ? '•' : undefined,
    dimmed: isDimmed(own),
    ...plain(slot, own),
  });
}
