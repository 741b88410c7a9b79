import { best, range } from '../../core/math/numbers.js';
import { add, dot, unit } from '../../core/math/vector.js';
import type { Vector } from '../../core/math/vector.js';
import type { Pose } from '../../core/puzzle/hold.js';
import type { Turn } from '../../core/puzzle/shape.js';
import { asHeld } from '../../core/sequence/steps.js';
import type { Viewpoint } from './camera.js';
import { faceAtTip } from './flow.js';
import { slabOf } from './slabs.js';

/** How squarely a face must be seen for an arrow on it to be read, as a cosine. A pentagon's strips are short. */
const [MIN_FACING, MIN_FACING_PENTAGON] = [0.3, 0.6];
/** A view that has to move goes so far. */
const GOOD_FACING = 0.75;

/**
 * A viewpoint that shows the arrow of a turn in the puzzle's own frame: the given one if it does,
 * or else one near it.
 */
export function viewpointShowing({ puzzle, hold }: Pose, own: Turn, home: Viewpoint): Viewpoint {
  const { normals, faces, sides } = puzzle.solid;
  const turn = asHeld(puzzle, own, hold);
  const { yaw, pitch } = home;
  let eye: Vector = [
    Math.sin(yaw) * Math.cos(pitch),
    Math.sin(pitch),
    Math.cos(yaw) * Math.cos(pitch),
  ];
  const facing = (face: number): number => dot(normals[face], eye);
  // Among twelve faces, the one to turn is found far sooner by an arrow on itself than by those round it.
  const top = turn.from ? -1 : faceAtTip(puzzle, turn.axis);
  const crossed = range(faces).filter((face) => slabOf(puzzle, turn).faces[face].slots.length);
  const face = sides > 4 && top >= 0 && !turn.to ? top : best(crossed, facing);
  if (facing(face) >= (sides > 4 ? MIN_FACING_PENTAGON : MIN_FACING)) return home;
  // The nudge upwards leads round a face that lies straight behind.
  for (let step = 0; step < 99 && facing(face) < GOOD_FACING; step++)
    eye = unit(add(add(eye, normals[face], 0.1), [0, 1, 0], 0.002));
  return { ...home, yaw: Math.atan2(eye[0], eye[2]), pitch: Math.asin(eye[1]) };
}
