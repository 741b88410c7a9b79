import type { Orbit } from '../core/puzzle/orbits.js';
import { slotName } from '../core/puzzle/pieces.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import type { PlacedPiece, StickerLabel } from '../messages/en/diagnosis.js';
import { faceSymbols } from '../text/facelets/symbols.js';

/** The stickers and pieces of a facelet string, as the parameters of messages. */

/** Labels symbols by colour where the faces have colour letters, and otherwise as they are. */
export function labeller(
  puzzle: Puzzle,
  symbols: readonly string[],
): (symbol: string) => StickerLabel {
  const { colorLetters, colorNames } = puzzle.shape;
  const colorOf = (symbol: string): string | undefined =>
    colorNames[colorLetters.indexOf(symbol.toLowerCase())];
  const areColors = faceSymbols(puzzle, symbols).every(colorOf);
  return (symbol) => {
    const color = areColors ? colorOf(symbol) : undefined;
    return color ? { color } : { symbol };
  };
}

/** Describes what lies in a place. */
export type PieceDescriber = (orbit: Orbit, place: number) => PlacedPiece;

export function pieceDescriber(puzzle: Puzzle, symbols: readonly string[]): PieceDescriber {
  const labelOf = labeller(puzzle, symbols);
  return ({ kind, places }, place) => ({
    kind,
    labels: places[place].map((slot) => labelOf(symbols[slot])),
    slots: places[place].map((slot) => slotName(puzzle, slot)),
  });
}
