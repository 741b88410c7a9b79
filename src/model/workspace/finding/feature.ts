import { pieceAt, slotName } from '../../core/puzzle/pieces.js';
import { modeMessages } from '../../messages/en/modes.js';
import { Command } from '../store/command.js';
import { Feature } from '../store/feature.js';
import type { StickerAction } from '../store/mode.js';
import { fieldsOf, numbersBelow } from '../store/stored-fields.js';
import type { Work } from '../store/workspace.js';

export interface FindState {
  /** The stickers whose pieces don't matter. */
  readonly ignored: readonly number[];
}

const MODE = 'finding';

export const ignore = (ignored: readonly number[]): Command =>
  new Command(({ work }) => findFeature.set(work, { ignored }));

function click(work: Work, slot: number): StickerAction {
  const { puzzle, hold, stickers } = work.journal;
  const sticker = stickers[puzzle.rotateSlot(hold, slot)];
  const piece = pieceAt(puzzle, sticker);
  const named = {
    slot: slotName(puzzle, slot),
    color: puzzle.shape.colorNames[puzzle.faceOf(sticker)],
  };
  const { ignored } = findFeature.of(work);
  return ignored.includes(sticker)
    ? {
        label: modeMessages.letMatter(named),
        command: ignore(ignored.filter((other) => !piece.includes(other))),
      }
    : { label: modeMessages.ignore(named), command: ignore([...ignored, ...piece]) };
}

/** What is asked of Find. In its mode, a click has a piece ignored. */
export const findFeature: Feature<FindState> = new Feature<FindState>({
  name: MODE,
  initial: { ignored: [] },
  storage: {
    write: (state) => state,
    read: (stored, { journal }) => ({
      ignored: numbersBelow(fieldsOf(stored).ignored, journal.puzzle.stickerCount) ?? [],
    }),
  },
  overlay({ work }, { stickers }) {
    if (work.mode !== MODE) return;
    const ignored = new Set(findFeature.of(work).ignored);
    return { styleOf: (_, own) => ({ dimmed: ignored.has(stickers[own]) }) };
  },
  mode: { caption: modeMessages.ignoring, click },
});
