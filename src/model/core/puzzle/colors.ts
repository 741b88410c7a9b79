import type { Hold } from './hold.js';
import { isCenter, pieceAt, slotName, waysToFill } from './pieces.js';
import type { Arrangement, Puzzle } from './puzzle.js';
import { requireText } from '../errors/options.js';
import { errorOf } from '../../messages/errors.js';
import { argumentMessages } from '../../messages/en/arguments.js';

/** The symbols of a facelet string, without the spaces and line breaks between them. */
export function symbolsOf(facelets: string): string[] {
  requireText(facelets);
  return [...facelets.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')];
}

/**
 * The colours that facelets stand for. Symbols that aren't all colour letters stand for the faces of a
 * hold: by the centres that have them, or on an even size by their names.
 */
export function readColors(puzzle: Puzzle, facelets: string, hold: Hold): number[] {
  const { shape, pattern, solid } = puzzle;
  const symbols = symbolsOf(facelets);
  requireCount(puzzle, symbols.length);
  const colors = symbols.map((symbol) => shape.colorLetters.indexOf(symbol.toLowerCase()));
  if (!colors.includes(-1)) return colors;
  const keys =
    pattern.center < 0 ? shape.faceNames : symbols.filter((_, slot) => isCenter(puzzle, slot));
  return symbols.map((symbol, slot) => {
    if (keys.includes(symbol)) return solid.rotateFace(hold, keys.indexOf(symbol));
    throw errorOf(RangeError, argumentMessages.unknownSymbol({ sticker: slot + 1, symbol }));
  });
}

function requireCount({ name, stickerCount }: Puzzle, count: number): void {
  if (count !== stickerCount)
    throw errorOf(
      RangeError,
      argumentMessages.stickerCount({ puzzle: name, due: stickerCount, count }),
    );
}

/** The hold whose centres show some colours, given as held. On an even size every hold does. */
export function holdShowing(puzzle: Puzzle, colors: readonly number[], usual: Hold): Hold {
  const hold = [usual, ...puzzle.solid.allRotations].find((hold) =>
    colors.every(
      (color, slot) =>
        !isCenter(puzzle, slot) || color === puzzle.faceOf(puzzle.rotateSlot(hold, slot)),
    ),
  );
  if (hold === undefined) throw errorOf(RangeError, argumentMessages.impossibleCentres());
  return hold;
}

/** The arrangement that shows some colours in a hold, with its arrows up. Throws if there is none. */
export function arrangementShowing(
  puzzle: Puzzle,
  colors: readonly number[],
  hold: Hold = 0,
): Arrangement {
  requireCount(puzzle, colors.length);
  const stickers = puzzle.solved();
  const own = puzzle.slotMap(hold);
  const taken = new Set<number>();
  colors.forEach((_, slot) => {
    const piece = pieceAt(puzzle, slot);
    if (Math.min(...piece) < slot) return;
    const homes = waysToFill(
      puzzle,
      piece.map((at) => own[at]),
    );
    const home = (isCenter(puzzle, slot) ? [homes[0]] : homes).find((home) =>
      home.every((at, i) => !taken.has(at) && puzzle.faceOf(at) === colors[piece[i]]),
    );
    if (!home)
      throw errorOf(
        RangeError,
        argumentMessages.impossiblePiece({ sticker: slotName(puzzle, slot) }),
      );
    home.forEach((at, i) => taken.add((stickers[own[piece[i]]] = at)));
  });
  return stickers;
}
