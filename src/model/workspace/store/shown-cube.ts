import { loaded } from '../../journal/first-state.js';
import type { Journal, ReadonlyJournal } from '../../journal/journal.js';
import { save } from '../../journal/save.js';
import { BLANK, shownColors } from '../painting/painting.js';
import type { Painting } from '../painting/painting.js';
import { arrangementShowing, holdShowing } from '../../core/puzzle/colors.js';
import { arrowsOf, lettersOf } from '../../core/puzzle/hold.js';
import type { Hold, Pose } from '../../core/puzzle/hold.js';
import type { Arrangement } from '../../core/puzzle/puzzle.js';
import { arrowMoves, pieceMoves } from '../../text/rbk/directives.js';
import { counted } from '../../messages/en/grammar.js';
import type { Cause, WritableWork, WritableWorkspace } from './command.js';
import { paintingShown } from './workspace.js';
import type { Work } from './workspace.js';

/** Puts another painting, or none, in place of the one in hand, which Undo then brings back. */
export function replacePainting(work: WritableWork, painting?: Painting): void {
  if (work.painting) {
    work.earlierPaintings = [...work.earlierPaintings, { ...work.painting, inference: undefined }];
  }
  work.painting = painting;
  work.laterPaintings = [];
}

/** The hold and the stickers that a painting shows. Throws a `RangeError`, with the reason, if no cube looks so. */
function poseOf({ puzzle, hold: usual }: Pose, painting: Painting): [Hold, Arrangement] {
  const colors = shownColors(painting);
  const blanks = colors.filter((color) => color === BLANK).length;
  const [fault] = painting.inference?.faults ?? [];
  try {
    if (blanks) throw new RangeError(`The painting has ${counted(blanks, 'sticker')} to go.`);
    const hold = holdShowing(puzzle, colors, usual);
    return [hold, arrangementShowing(puzzle, colors, hold)];
  } catch (cause) {
    throw fault ? new RangeError(fault.message, { cause }) : cause;
  }
}

/** Moves the pieces in one step, and changes the hold, so that a journal's cube looks like a painting. */
function arrangeAs(journal: Journal, painting: Painting): Cause {
  const { puzzle, stickers } = journal;
  const [hold, arrangement] = poseOf(journal, painting);
  const wanted = arrangement.subarray(0, puzzle.stickerCount);
  const sources = Array.from(wanted, (sticker) => stickers.indexOf(sticker));
  let moves = sources.some((source, slot) => source !== slot);
  if (moves) {
    const letters = lettersOf(
      puzzle,
      sources.map((slot) => puzzle.faceOf(slot)),
    );
    journal.add(pieceMoves(puzzle, letters));
  }
  journal.hold = hold;
  painting.arrows?.forEach((steps, face) => {
    const own = puzzle.solid.rotateFace(hold, face);
    while (arrowsOf(puzzle, journal.stickers)[own] !== steps) {
      journal.add({ ...arrowMoves(puzzle, puzzle.shape.faceNames[own]), joined: moves });
      moves = true;
    }
  });
  return moves ? 'setup' : 'hold';
}

/** Applies a painting to some work, or throws. One that can't be solved stays in hand, to be put right. */
export function movePiecesAsPainted(work: WritableWork, painting: Painting): Cause {
  const cause = arrangeAs(work.journal, painting);
  if (!painting.inference?.faults.length) replacePainting(work);
  return cause;
}

/** A journal that ends in the cube that is shown, for writing out. Throws if that is a painting and no cube. */
export function journalShown(work: Work): ReadonlyJournal {
  const painting = paintingShown(work);
  if (!painting) return work.journal;
  const copy = loaded(work.journal.puzzle, save(work.journal));
  arrangeAs(copy, painting);
  return copy;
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
