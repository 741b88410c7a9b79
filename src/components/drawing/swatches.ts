import type { Puzzle } from '../../model/core/puzzle/puzzle.js';
import { inkOn } from '../../model/pictures/scene/palette.js';
import { paletteOf } from './css-palette.js';
import type { StoreElement } from '../base/store-element.js';
import type { Look } from '../../model/pictures/scene/look.js';

/** The style of something in the colour of a face. */
export type Swatch = (face: number) => string;

export function swatchesOf(
  element: StoreElement,
  puzzle = element.store.journal.puzzle,
  changes?: Look,
): Swatch {
  const palette = paletteOf(element, puzzle, changes);
  const { colorNames } = puzzle.shape;
  return (face) => {
    const color = palette[colorNames[face]];
    return color ? `background:${color};color:${inkOn(color)}` : '';
  };
}

/** The faces in the order that their colours are offered in. */
export function facesInOrder({ shape }: Puzzle): number[] {
  const letters = shape.colorOrder ?? shape.colorLetters;
  return [...letters].map((letter) => shape.colorLetters.indexOf(letter));
}
