import { range } from '../../core/math/numbers.js';
import { readColors, symbolsOf } from '../../core/puzzle/colors.js';
import type { Hold } from '../../core/puzzle/hold.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { paintingMessages } from '../../messages/en/painting.js';
import { errorOf } from '../../messages/errors.js';
import { BLANK } from './painting.js';
import type { Colors } from './painting.js';
import { colorLettersOf } from '../../core/puzzle/scheme.js';
import type { Scheme } from '../../core/puzzle/scheme.js';

/** A colour letter for each sticker, and a dot for a blank one. */
export const printColors = (puzzle: Puzzle, colors: Colors, scheme?: Scheme): string => {
  const letters = colorLettersOf(puzzle, scheme);
  return colors.map((color) => letters[color] ?? '.').join('');
};

/** Reads colour letters and dots, up to one for each sticker, or a whole puzzle in any other symbols, in a hold. */
export function readPainting(
  puzzle: Puzzle,
  text: string,
  hold: Hold = 0,
  scheme?: Scheme,
): Colors {
  const count = puzzle.stickerCount;
  const letters = colorLettersOf(puzzle, scheme);
  const symbols = symbolsOf(text);
  const colors = symbols.map((symbol) => letters.indexOf(symbol.toLowerCase()));
  const odd = symbols.findIndex((symbol, i) => colors[i] < 0 && !'.?_-'.includes(symbol));
  if (odd < 0 && symbols.length <= count) return range(count).map((slot) => colors[slot] ?? BLANK);
  if (symbols.length >= count) return readColors(puzzle, text, hold);
  const message = paintingMessages.oddSymbol({
    number: odd + 1,
    symbol: symbols[odd],
    letters: [...letters],
    stickers: count,
    found: symbols.length,
  });
  throw errorOf(RangeError, message);
}
