import { range } from '../../core/math/numbers.js';
import { readColors, symbolsOf } from '../../core/puzzle/colors.js';
import type { Hold } from '../../core/puzzle/hold.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { paintingMessages } from '../../messages/en/painting.js';
import { errorOf } from '../../messages/errors.js';
import { BLANK } from './painting.js';
import type { Colors } from './painting.js';

/** A colour letter for each sticker, and a dot for a blank one. */
export const printColors = ({ shape }: Puzzle, colors: Colors): string =>
  colors.map((color) => shape.colorLetters[color] ?? '.').join('');

/** Reads colour letters and dots, up to one for each sticker, or a whole puzzle in any other symbols, in a hold. */
export function readPainting(puzzle: Puzzle, text: string, hold: Hold = 0): Colors {
  const { stickerCount: count, shape } = puzzle;
  const symbols = symbolsOf(text);
  const colors = symbols.map((symbol) => shape.colorLetters.indexOf(symbol.toLowerCase()));
  const odd = symbols.findIndex((symbol, i) => colors[i] < 0 && !'.?_-'.includes(symbol));
  if (odd < 0 && symbols.length <= count) return range(count).map((slot) => colors[slot] ?? BLANK);
  if (symbols.length >= count) return readColors(puzzle, text, hold);
  const message = paintingMessages.oddSymbol({
    number: odd + 1,
    symbol: symbols[odd],
    letters: [...shape.colorLetters],
    stickers: count,
    found: symbols.length,
  });
  throw errorOf(RangeError, message);
}
