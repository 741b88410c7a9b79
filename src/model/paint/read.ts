import { range } from '../math/numbers.js';
import { readColors, symbolsOf } from '../puzzle/colors.js';
import type { Hold } from '../puzzle/hold.js';
import { CUBE } from '../solver/cubie.js';
import { quote } from '../text/quote.js';
import { BLANK } from './painting.js';
import type { Colors } from './painting.js';

const LETTERS = CUBE.shape.colorLetters;

/** A colour letter for each sticker, and a dot for a blank one. */
export const printColors = (colors: Colors): string =>
  colors.map((color) => LETTERS[color] ?? '.').join('');

/** Reads up to 54 colour letters and dots, or a whole cube in any other six symbols, in a hold. */
export function readPainting(text: string, hold: Hold = 0): Colors {
  const symbols = symbolsOf(text);
  const colors = symbols.map((symbol) => LETTERS.indexOf(symbol.toLowerCase()));
  const odd = symbols.findIndex((symbol, i) => colors[i] < 0 && !'.?_-'.includes(symbol));
  if (odd < 0 && symbols.length <= 54) return range(54).map((slot) => colors[slot] ?? BLANK);
  if (symbols.length >= 54) return readColors(CUBE, text, hold);
  throw new RangeError(
    `Sticker ${odd + 1}, ${quote(symbols[odd])}, is no colour. Use w g r b o y. In other symbols it takes all 54, and this has ${symbols.length}.`,
  );
}
