import { say } from '../../messages/words.js';
import type { Words } from '../../messages/words.js';
import type { Hold } from './hold.js';
import type { Puzzle } from './puzzle.js';

/** "white up, green front" */
export function holdInWords({ shape, solid }: Puzzle, hold: Hold, words?: Words): string {
  const color = (position: number): string =>
    say(words, shape.colorNames[solid.rotateFace(hold, position)]);
  return say(words, 'hold', '{top} up, {front} front', {
    top: color(0),
    front: color(shape.front),
  });
}
