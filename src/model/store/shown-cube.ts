import type { Journal } from '../journal/journal.js';
import { BLANK, shownColors } from '../paint/painting.js';
import type { Painting } from '../paint/painting.js';
import { arrangementShowing, holdShowing } from '../puzzle/colors.js';
import { lettersOf } from '../puzzle/hold.js';
import { pieceMoves } from '../rbk/directives.js';
import { counted } from '../text/counted.js';
import type { Cause, WritableWork, WritableWorkspace } from './command.js';
import { paintingShown } from './workspace.js';

/** Puts another painting, or none, in place of the one in hand, which Undo then brings back. */
export function replacePainting(work: WritableWork, painting?: Painting): void {
  if (work.painting) {
    work.earlierPaintings = [...work.earlierPaintings, { ...work.painting, inference: undefined }];
  }
  work.painting = painting;
  work.laterPaintings = [];
}

/**
 * Moves the pieces in one step, and changes the hold, so that the cube looks like the painting. Throws a
 * `RangeError` if no cube does. A painting that can't be solved stays in hand, to be put right.
 */
export function movePiecesAsPainted(work: WritableWork, painting: Painting): Cause {
  const { journal } = work;
  const { puzzle, stickers } = journal;
  const colors = shownColors(painting);
  const blanks = colors.filter((color) => color === BLANK).length;
  if (blanks) throw new RangeError(`The painting has ${counted(blanks, 'sticker')} to go.`);
  const hold = holdShowing(puzzle, colors, journal.hold);
  const wanted = arrangementShowing(puzzle, colors, hold).subarray(0, puzzle.stickerCount);
  const sources = Array.from(wanted, (sticker) => stickers.indexOf(sticker));
  const moves = sources.some((source, slot) => source !== slot);
  if (moves) {
    const letters = lettersOf(
      puzzle,
      sources.map((slot) => puzzle.faceOf(slot)),
    );
    journal.add(pieceMoves(puzzle, letters));
  }
  journal.hold = hold;
  if (!painting.inference?.faults.length) replacePainting(work);
  return moves ? 'setup' : 'hold';
}

/**
 * The journal, made to hold the cube that is shown, for a command that is about to turn it. A painting
 * that is no cube yet can't be turned: it stays in hand, and the views go back to the journal's cube.
 */
export function journalToTurn({ work }: WritableWorkspace): Journal {
  const painting = paintingShown(work);
  try {
    if (painting) movePiecesAsPainted(work, painting);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return work.journal;
}
