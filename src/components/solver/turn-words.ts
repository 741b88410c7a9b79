import type { Pose } from '../../model/puzzle/hold.js';
import type { Turn } from '../../model/puzzle/shape.js';
import { asHeld } from '../../model/sequence/steps.js';

const POSITIONS = [
  'on top',
  'on the right',
  'in front',
  'underneath',
  'on the left',
  'at the back',
];

/** Where a face of the 3x3x3's own frame lies, for whoever holds it so: "at the back". */
export const placeOf = ({ puzzle, hold }: Pose, turn: Turn): string =>
  POSITIONS[asHeld(puzzle, turn, hold).face];

/** How far and which way, for someone who knows no notation. */
export const wayOf = ({ amount }: Turn): string =>
  Math.abs(amount) === 2
    ? 'half way round'
    : `a quarter turn ${amount > 0 ? '' : 'counter'}clockwise`;
