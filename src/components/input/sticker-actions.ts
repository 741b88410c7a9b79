import { holdInWords } from '../../model/puzzle/hold.js';
import { isCenter, pieceAt, slotName, swapTargets } from '../../model/puzzle/pieces.js';
import { clickOn } from '../../model/scene/gestures.js';
import { assign, swapStickers, turnByHand } from '../../model/store/commands.js';
import type { CubeStore } from '../../model/store/cube-store.js';
import { turnInWords } from '../messages/cube-words.js';

/** What a click on a sticker would do. */
export interface StickerAction {
  /** The sticker and the deed, in words. */
  readonly label: string;
  /** Where it leaves the face's arrow. */
  readonly arrow?: number;
  readonly run?: () => void;
}

/** @param slot As the puzzle is held. */
export function actionOn(store: CubeStore, slot: number): StickerAction {
  const { journal, view } = store;
  const { puzzle, hold, stickers } = journal;
  const own = puzzle.rotateSlot(hold, slot);
  const color = puzzle.shape.colorNames[puzzle.faceOf(stickers[own])];
  const action = (deed: string, run?: () => void, arrow?: number): StickerAction => ({
    label: `${slotName(puzzle, slot)}, ${color}: ${deed}`,
    run,
    arrow,
  });

  if (view.locked) return { label: `${slotName(puzzle, slot)}, ${color}` };
  const { easel } = view;
  if (easel) return { label: easel.describe(slot), run: () => easel.paint(slot) };
  if (view.setup && !isCenter(puzzle, slot)) {
    const { picked } = view;
    if (picked === undefined) return action('pick this piece', () => view.set({ picked: own }));
    if (picked === own) return action('put it back', () => view.set({ picked: undefined }));
    if (!swapTargets(puzzle, picked).includes(own)) return action('not the same kind of piece');
    const deed = pieceAt(puzzle, picked).includes(own)
      ? 'turn the piece in place'
      : 'swap the pieces';
    return action(deed, () => store.dispatch(swapStickers(picked, own)));
  }

  const { hold: next, turn, arrow } = clickOn(journal, slot);
  if (next !== undefined) {
    return action(`hold ${holdInWords(puzzle, next)}`, () => store.dispatch(assign('hold', next)));
  }
  if (!turn) return action('drag it to turn a layer');
  const ownTurn = { ...turn, face: puzzle.faceOf(own) };
  return action(
    `turn ${turnInWords(puzzle, ownTurn)}`,
    () => store.dispatch(turnByHand(turn)),
    arrow,
  );
}
