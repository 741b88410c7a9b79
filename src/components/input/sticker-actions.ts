import type { ReadonlyJournal } from '../../model/journal/journal.js';
import { apparentHold } from '../../model/core/puzzle/apparent-hold.js';
import { holdInWords, turnInWords } from '../messages/cube-words.js';
import { isCenter, pieceAt, slotName, swapTargets } from '../../model/core/puzzle/pieces.js';
import type { Puzzle } from '../../model/core/puzzle/puzzle.js';
import { clickOn } from '../../model/pictures/scene/gestures.js';
import type { Command } from '../../model/workspace/store/command.js';
import { assign } from '../../model/workspace/store/commands.js';
import { swapStickers, turnArrow, turnByHand } from '../../model/workspace/store/hand-commands.js';
import { pick } from '../../model/workspace/store/mode-commands.js';
import type { Workspace } from '../../model/workspace/store/workspace.js';
import { say } from '../../model/messages/words.js';
import { modeOf } from '../../model/workspace/store/feature.js';
import { inWords } from '../../model/messages/message.js';

/** What a click on a sticker would do. */
export interface StickerAction {
  /** The sticker and the deed, in words. */
  readonly label: string;
  /** Where it leaves the face's arrow. */
  readonly arrow?: number;
  readonly command?: Command;
}

/** Here `label` is the deed alone. */
function inTurning(journal: ReadonlyJournal, slot: number): StickerAction {
  const { puzzle } = journal;
  const { hold, turn, arrow } = clickOn(journal, slot);
  if (hold !== undefined)
    return {
      label: `hold ${holdInWords(puzzle, apparentHold({ puzzle, stickers: journal.stickers, hold }))}`,
      command: assign('hold', hold),
    };
  if (!turn) return { label: 'drag it to turn a layer' };
  const face = puzzle.solid.rotateFace(apparentHold(journal), turn.face);
  return {
    label: `turn ${turnInWords(puzzle, { ...turn, face })}`,
    command: turnByHand(turn),
    arrow,
  };
}

function inSetup(puzzle: Puzzle, own: number, picked?: number): StickerAction {
  if (picked === undefined && isCenter(puzzle, own))
    return { label: 'turn its arrow', command: turnArrow(puzzle.faceOf(own)) };
  if (picked === undefined) return { label: 'pick this piece', command: pick(own) };
  if (picked === own) return { label: 'put it back', command: pick() };
  if (!swapTargets(puzzle, picked).includes(own)) return { label: 'not the same kind of piece' };
  const label = pieceAt(puzzle, picked).includes(own)
    ? 'turn the piece in place'
    : 'swap the pieces';
  return { label, command: swapStickers(picked, own) };
}

/** @param slot As the puzzle is held. */
export function actionOn({ work, locked, words }: Workspace, slot: number): StickerAction {
  const { journal, picked } = work;
  const mode = modeOf(work);
  const { puzzle, hold, stickers } = journal;
  const click = mode?.click?.(work, slot);
  if (click) return { ...click, label: inWords(click.label) };
  const own = puzzle.rotateSlot(hold, slot);
  const sticker = `${slotName(puzzle, slot)}, ${say(words, puzzle.shape.colorNames[puzzle.faceOf(stickers[own])])}`;
  if (locked || mode) return { label: sticker };
  const action = work.mode === 'setup' ? inSetup(puzzle, own, picked) : inTurning(journal, slot);
  return { ...action, label: `${sticker}: ${action.label}` };
}
