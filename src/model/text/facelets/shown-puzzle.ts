import { MAX_TEXT } from '../../core/errors/limits.js';
import { stickerSymbols, symbolsOf } from '../../core/puzzle/colors.js';
import { puzzleOf } from '../../core/puzzle/puzzle.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { CUBE } from '../../puzzles/cube/cube.js';
import { FAMILIES } from '../../puzzles/registry.js';
import { straySlots } from './symbols.js';
import { colorNameOf } from '../../core/puzzle/scheme.js';

/** So many symbols may be mistyped in facelets that still show their puzzle. */
const FEW_SLIPS = 3;

/** The puzzles that come in only one size, which a text can show without naming them. */
export const puzzlesOfOneSize = (): Puzzle[] =>
  FAMILIES.filter(({ minSize, maxSize }) => minSize === maxSize).map((shape) =>
    puzzleOf(shape, shape.minSize),
  );

/** The puzzles that have so many stickers. */
export const puzzlesWithStickers = (count: number): Puzzle[] =>
  FAMILIES.flatMap((shape) => {
    const smallest = Math.max(2, shape.minSize);
    const { solid } = puzzleOf(shape, smallest);
    for (let size = smallest; size <= shape.maxSize; size++) {
      const stickers = solid.faces * shape.pattern(size, solid).count;
      if (stickers >= count) return stickers === count ? puzzleOf(shape, size) : [];
    }
    return [];
  });

/** Whether no symbol comes much more often than a colour does. A text that has some puzzle's length by chance fails this. */
function isBalanced({ pattern, solid }: Puzzle, symbols: readonly string[]): boolean {
  const counts = new Map<string, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const commonest = [...counts.values()].sort((a, b) => b - a).slice(0, solid.faces);
  const inPlace = commonest.reduce((sum, count) => sum + Math.min(count, pattern.count), 0);
  return symbols.length - inPlace <= FEW_SLIPS;
}

/**
 * Whether there is a symbol for each sticker, and all are the puzzle's, but for a few slips, one
 * colour's letter or other colours.
 */
function fits(puzzle: Puzzle, given: readonly string[]): boolean {
  if (given.length !== puzzle.stickerCount) return false;
  const symbols = given.map((symbol) => symbol.toLowerCase());
  if (puzzle.shape.minSize < puzzle.shape.maxSize && !isBalanced(puzzle, symbols)) return false;
  const strays = straySlots(puzzle, symbols).map((slot) => symbols[slot]);
  const isOneColor = new Set(strays).size === 1 && strays.length <= puzzle.pattern.count;
  const areColors = strays.every((symbol) => colorNameOf(puzzle, symbol));
  return strays.length <= FEW_SLIPS || isOneColor || (areColors && isBalanced(puzzle, symbols));
}

/** The puzzle, other than the 3x3x3, that has as many stickers as some facelets have of its colour letters or face names. */
export function puzzleOfFacelets(
  text: unknown,
  read: (puzzle: Puzzle, text: string) => readonly string[] = stickerSymbols,
): Puzzle | undefined {
  if (typeof text !== 'string' || !text || text.length > MAX_TEXT) return;
  const { length } = symbolsOf(text);
  if (length === CUBE.stickerCount) return;
  // Where a face's name has several letters, the words are the stickers.
  const counted = [length, text.trim().split(/\s+/).length].flatMap(puzzlesWithStickers);
  const shown = [...new Set([...puzzlesOfOneSize(), ...counted])].filter(
    (puzzle) => puzzle.stickerCount !== CUBE.stickerCount && fits(puzzle, read(puzzle, text)),
  );
  return shown.length === 1 ? shown[0] : undefined;
}
