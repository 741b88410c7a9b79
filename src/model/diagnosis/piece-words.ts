import type { Orbit } from '../core/puzzle/orbits.js';
import { slotName } from '../core/puzzle/pieces.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import { namer } from '../text/facelets/symbols.js';

/** "U6 R2" */
export const slotNames = (puzzle: Puzzle, slots: readonly number[]): string =>
  slots.map((slot) => slotName(puzzle, slot)).join(' ');

/** Names what lies in a place: "white-red edge at U6 R2". */
export type PieceNamer = (orbit: Orbit, place: number) => string;

export function pieceNamer(puzzle: Puzzle, symbols: readonly string[]): PieceNamer {
  const name = namer(puzzle, symbols);
  return ({ kind, places }, place) => {
    const colors = places[place].map((slot) => name(symbols[slot])).join('-');
    return `${colors} ${kind} at ${slotNames(puzzle, places[place])}`;
  };
}
