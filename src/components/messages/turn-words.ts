import type { Pose } from '../../model/core/puzzle/hold.js';
import type { Puzzle } from '../../model/core/puzzle/puzzle.js';
import type { Turn } from '../../model/core/puzzle/shape.js';
import { asHeld } from '../../model/core/sequence/steps.js';

const POSITIONS = {
  cube: ['on top', 'on the right', 'in front', 'underneath', 'on the left', 'at the back'],
  dodecaminx: [
    'on top',
    'in front',
    'on the upper right',
    'at the upper back right',
    'at the upper back left',
    'on the upper left',
    'underneath',
    'at the back',
    'at the lower back left',
    'at the lower front left',
    'at the lower front right',
    'at the lower back right',
  ],
};

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** Where a face of the puzzle's own frame lies, for whoever holds it so: "at the back". */
export const placeOf = ({ puzzle, hold }: Pose, turn: Turn): string =>
  positionInWords(puzzle, asHeld(puzzle, turn, hold).face);

export const positionInWords = ({ shape }: Puzzle, face: number): string =>
  POSITIONS[shape.kind][face];

/** Which layers turn, in words that go before their face: "the second layer in from". None for the face alone. */
export function layersOf({ from, to }: Turn): string {
  if (!from) return to ? `the outer ${to + 1} layers together, from` : '';
  if (from === to) return `only the ${ORDINALS[to] ?? `${to + 1}th`} layer, counted from`;
  return `only layers ${from + 1} ${to > from + 1 ? 'to' : 'and'} ${to + 1}, counted from`;
}

/** How far and which way, for someone who knows no notation. */
export function wayOf({ solid }: Puzzle, { amount }: Turn): string {
  const isTwice = Math.abs(amount) === 2;
  const way = amount > 0 ? 'clockwise' : 'counterclockwise';
  if (solid.sides > 4) return `${isTwice ? 'two fifths' : 'a fifth'} of a turn ${way}`;
  return isTwice ? 'half way round' : `a quarter turn ${way}`;
}

/** A turn, with its face named by where it lies. An even size has no centres to name it by. */
export function turnByPlace(pose: Pose, turn: Turn): string {
  const what = `${layersOf(turn)} the face ${placeOf(pose, turn)}`.trim();
  return `${what}, ${wayOf(pose.puzzle, turn)}`;
}
