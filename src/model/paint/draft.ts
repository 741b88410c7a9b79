import { range } from '../puzzle/vector.js';
import { CUBE } from '../solver/cubie.js';
import { CENTERS, facesOf, symbolsOf } from '../solver/facelets.js';
import { quote } from '../text/parse-error.js';

/** A 3x3x3 being painted: a colour for each sticker as it lies in the net, or `BLANK`. */
export type Draft = readonly number[];

export const BLANK = -1;
export const BLANK_DRAFT: Draft = range(54).map(() => BLANK);

const LETTERS = CUBE.shape.colorLetters;

/** A colour letter for each sticker, and a dot for a blank one. */
export const printDraft = (draft: Draft): string =>
  draft.map((color) => LETTERS[color] ?? '.').join('');

/**
 * Reads up to 54 colour letters and dots, or a whole cube in any other six symbols. There the centres
 * stand for the colours in `centers`.
 */
export function readDraft(text: string, centers: readonly number[] = range(6)): Draft {
  const symbols = symbolsOf(text);
  if (symbols.length > 54)
    throw new RangeError(`A cube has 54 stickers, and this has ${symbols.length}.`);
  const colors = symbols.map((symbol) => LETTERS.indexOf(symbol.toLowerCase()));
  const odd = symbols.findIndex((symbol, i) => colors[i] < 0 && !'.?_-'.includes(symbol));
  if (odd < 0) return BLANK_DRAFT.map((_, slot) => colors[slot] ?? BLANK);
  const faces = facesOf(symbols);
  const isCube = symbols.length === 54 && CENTERS.every((slot, face) => faces[slot] === face);
  if (isCube && !faces.includes(-1)) return faces.map((face) => centers[face]);
  const at = isCube ? faces.indexOf(-1) : odd;
  const why = isCube
    ? 'is the symbol of no centre'
    : 'is no colour. Use w g r b o y, or a whole cube in any six symbols';
  throw new RangeError(`Sticker ${at + 1}, ${quote(symbols[at])}, ${why}.`);
}
