import type { Puzzle } from '../../model/puzzle/puzzle.js';
import { inkOn, STICKER_COLORS } from '../../model/scene/palette.js';

/** The style of something in a sticker's colour. */
export function swatch(letter: string): string {
  const color = STICKER_COLORS[letter];
  return `background:${color};color:${inkOn(color)}`;
}

/** A cube's faces in the order that .rbk lists them. */
export function facesInOrder({ shape }: Puzzle): number[] {
  const letters = shape.kind === 'cube' ? 'wgrboy' : shape.colorLetters;
  return [...letters].map((letter) => shape.colorLetters.indexOf(letter));
}
