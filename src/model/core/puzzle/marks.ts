import { DIM } from './masks.js';
import type { Hold } from './hold.js';
import { pieceAt, slotNamed } from './pieces.js';
import type { Puzzle } from './puzzle.js';
import { range } from '../math/numbers.js';
import { requireText } from '../errors/options.js';
import { errorOf } from '../../messages/errors.js';
import { markMessages } from '../../messages/en/marks.js';

/** What an author has put on stickers. It goes by sticker, not by slot, so it travels with the pieces. */
export interface Marks {
  readonly puzzle: Puzzle;
  /** How much of each sticker's colour shows: 1, `DIM`, or 0 for none. */
  readonly mask?: readonly number[];
  readonly highlighted?: readonly number[];
  readonly labels?: ReadonlyMap<number, string>;
}

/** Words, between spaces and commas. Those in double quotes may hold both. */
function wordsOf(text: string): string[] {
  requireText(text);
  return text.match(/(?:"[^"]*"|[^\s,])+/g) ?? [];
}

/**
 * How much of each slot a word shows, on a solved puzzle as it is held. The word is a stage, a sticker
 * such as `U1`, or a piece such as `UFR`, or `U-F-R` where faces have longer names.
 */
function sharesOf(puzzle: Puzzle, word: string, firstFaceOnly = false): number[] {
  const name = word.toUpperCase();
  const { faceNames, kind, front } = puzzle.shape;
  const sticker = /^[A-Z]+\d+$/.test(name) ? slotNamed(puzzle, name) : -1;
  const faces = name.split(kind === 'cube' ? /-?/ : '-').map((face) => faceNames.indexOf(face));
  const down = puzzle.solid.opposite(0);
  const shares = range(puzzle.stickerCount).map((slot) => {
    const on = pieceAt(puzzle, slot).map((own) => puzzle.faceOf(own));
    const isLast = on.includes(0);
    const isCorner = on.length > 2;
    const [right, left] = ['R', 'L'].map((side) => on.includes(faceNames.indexOf(side)));
    const stages: Record<string, number | boolean> = {
      CROSS: on.length < 2 ? !isLast : !isCorner && on.includes(down),
      F2L: !isLast,
      OLL: isLast ? !on[0] : DIM,
      PLL: isLast || DIM,
      LL: isLast,
      COLL: isLast ? isCorner || !on[0] : DIM,
      ZBLL: isLast || DIM,
      ...(kind === 'cube' && {
        FB: !isLast && left,
        SB: !isLast && (right || (left && DIM)),
        F2B: !isLast && (right || left),
        CMLL: isLast ? isCorner : (right || left) && DIM,
        // Off the line, an edge shows the sticker that tells whether it is flipped.
        EOLINE:
          !isCorner &&
          (on.length < 2 ||
            (on.includes(down) && !right && !left) ||
            (isLast || on.includes(down) ? on[0] % down === 0 : on[0] % down === front)),
      }),
    };
    const isPiece = on.length === faces.length && on.every((face) => faces.includes(face));
    return +(
      stages[name] ??
      (slot === sticker || (isPiece && (!firstFaceOnly || on[0] === faces[0])))
    );
  });
  if (shares.some(Boolean)) return shares;
  const stages = ['cross', 'f2l', 'oll', 'pll', 'll', 'coll', 'zbll'];
  if (kind === 'cube') stages.push('eoline', 'fb', 'sb', 'f2b', 'cmll');
  throw errorOf(RangeError, markMessages.namesNothing({ word, puzzle: puzzle.name, stages }));
}

/** A list of stages, pieces and stickers, named by where they belong in a hold. */
export function readMask(puzzle: Puzzle, text: string, hold: Hold): number[] | undefined {
  const lists = [...new Set(wordsOf(text))].map((word) => sharesOf(puzzle, word));
  const held = puzzle.slotMap(puzzle.solid.invert(hold));
  return lists[0]?.map((_, sticker) => Math.max(...lists.map((shares) => shares[held[sticker]])));
}

/** The stickers that the same kind of list shows in full. */
export const readHighlight = (puzzle: Puzzle, text: string, hold: Hold): number[] | undefined =>
  readMask(puzzle, text, hold)?.flatMap((share, sticker) => (share < 1 ? [] : sticker));

/** `U1=A UF="two words"`. On a piece, the label goes on the face that is named first. */
export function readLabels(puzzle: Puzzle, text: string, hold: Hold): Map<number, string> {
  const labels = new Map<number, string>();
  for (const word of wordsOf(text)) {
    const [, name, , label] = /^(.+?)[=:]("?)([^"]*)\2$/.exec(word) ?? [];
    if (!name) throw errorOf(RangeError, markMessages.notALabel({ word }));
    sharesOf(puzzle, name, true).forEach(
      (share, slot) => share < 1 || labels.set(puzzle.rotateSlot(hold, slot), label),
    );
  }
  return labels;
}
