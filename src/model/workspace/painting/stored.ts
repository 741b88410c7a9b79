import { BLANK } from './painting.js';
import type { Painting } from './painting.js';
import { printColors, readPainting } from './read.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { CUBE } from '../../puzzles/cube.js';

/** A painting, as fields of a snapshot. One of 54 stickers is a 3x3x3's, whatever the puzzle. */

const ownerOf = (puzzle: Puzzle, length: number): Puzzle =>
  length === CUBE.stickerCount ? CUBE : puzzle;

export const paintingFields = (
  puzzle: Puzzle,
  { colors, doubtful, confirmed, arrows }: Painting,
): Record<string, unknown> => ({
  painting: printColors(ownerOf(puzzle, colors.length), colors).replace(
    /./g,
    (letter, slot: number) => (doubtful.includes(slot) ? letter.toUpperCase() : letter),
  ),
  confirmed,
  paintedArrows: arrows,
});

export const numbersBelow = (field: unknown, end: number): number[] | undefined =>
  Array.isArray(field) && field.every((one) => Number.isInteger(one) && one >= 0 && one < end)
    ? (field as number[])
    : undefined;

export function paintingOf(given: Puzzle, fields: Record<string, unknown>): Painting | undefined {
  const letters = typeof fields.painting === 'string' ? fields.painting : '';
  const puzzle = ownerOf(given, letters.length);
  const { shape, solid, stickerCount, size } = puzzle;
  if (!new RegExp(`^[${shape.colorLetters}.]{${stickerCount}}$`, 'i').test(letters)) return;
  const colors = readPainting(puzzle, letters);
  const arrows = numbersBelow(fields.paintedArrows, solid.sides);
  return {
    colors,
    doubtful: Array.from(letters.matchAll(/[A-Z]/g), ({ index }) => index),
    confirmed: numbersBelow(fields.confirmed, stickerCount),
    arrows: size % 2 && arrows?.length === solid.faces ? arrows : undefined,
    cursor: Math.max(0, colors.indexOf(BLANK)),
  };
}
