import { arrangementShowing, holdShowing } from '../puzzle/colors.js';
import { pieceMoves } from '../rbk/directives.js';
import type { Command } from '../store/commands.js';
import { printColors } from './read.js';
import type { Colors } from './read.js';

/** Moves the pieces in one step, and changes the hold, so that the cube looks like a finished draft. */
export const applyDraft =
  (colors: Colors): Command =>
  (journal) => {
    const { puzzle, stickers } = journal;
    const hold = holdShowing(puzzle, colors, journal.hold);
    const wanted = arrangementShowing(puzzle, colors, hold).subarray(0, puzzle.stickerCount);
    const sources = Array.from(wanted, (sticker) => stickers.indexOf(sticker));
    const moves = sources.some((source, slot) => source !== slot);
    if (moves)
      journal.add(pieceMoves(puzzle, printColors(sources.map((slot) => puzzle.faceOf(slot)))));
    journal.hold = hold;
    return moves ? 'setup' : 'hold';
  };
