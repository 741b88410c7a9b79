import type { Hold } from './hold.js';
import type { Puzzle } from './puzzle.js';

/** "white up, green front" */
export function holdInWords({ shape, solid }: Puzzle, hold: Hold): string {
  const color = (position: number): string => shape.colorNames[solid.rotateFace(hold, position)];
  return `${color(0)} up, ${color(shape.front)} front`;
}
