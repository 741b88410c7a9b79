import type { Hold } from './hold.js';
import type { Puzzle } from './puzzle.js';
import { errorOf } from '../../messages/errors.js';
import { markMessages } from '../../messages/en/marks.js';
import { readMask, sharesOf, wordsOf } from './masks.js';

/** What an author has put on stickers. It goes by sticker, not by slot, so it travels with the pieces. */
export interface Marks {
  readonly puzzle: Puzzle;
  /** How much of each sticker's colour shows: 1, `DIM`, or 0 for none. */
  readonly mask?: readonly number[];
  readonly highlighted?: readonly number[];
  readonly labels?: ReadonlyMap<number, string>;
}

/** The stickers that a mask would show in full. */
export const readHighlight = (puzzle: Puzzle, text: string, hold: Hold): number[] | undefined =>
  readMask(puzzle, text, hold)?.flatMap((share, sticker) => (share < 1 ? [] : sticker));

/** `U1=A UF="two words"`. On a piece, the label goes on the face that is named first. */
export function readLabels(puzzle: Puzzle, text: string, hold: Hold): Map<number, string> {
  const labels = new Map<number, string>();
  for (const word of wordsOf(text)) {
    const [, name, , label] = /^(.+?)[=:]("?)([^"]*)\2$/.exec(word) ?? [];
    if (!name) throw errorOf(RangeError, markMessages.notALabel({ word }));
    for (const [slot, share] of sharesOf(puzzle, name, true).entries())
      if (share === 1) labels.set(puzzle.rotateSlot(hold, slot), label);
  }
  return labels;
}
