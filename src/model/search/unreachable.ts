import { arrowsOf, heldColors, lettersOf } from '../core/puzzle/hold.js';
import type { Pose } from '../core/puzzle/hold.js';
import { orbitsOf, placeName } from '../core/puzzle/orbits.js';
import { problemsOf } from '../diagnosis/problems.js';
import type { Obstacle } from './jobs.js';
import { toolsInWords } from './moves/allowed-moves.js';
import type { AllowedMoves } from './moves/allowed-moves.js';

/** No sequence of the moves that were given reaches the goal. The message says why, as far as that can be named. */
export class UnreachableError extends Error {
  override name = 'UnreachableError';
}

export function unreachable(
  pose: Pose,
  allowed: AllowedMoves,
  obstacle: Obstacle,
): UnreachableError {
  const { puzzle, stickers } = pose;
  if (obstacle.kind === 'contradiction')
    return new UnreachableError(
      `No ${puzzle.name} meets this goal: it hasn't the pieces for that.`,
    );
  const { colorLetters } = puzzle.shape;
  const arrows = Object.fromEntries(
    arrowsOf(puzzle, stickers).map((steps, face) => [colorLetters[face], steps]),
  );
  const problems = problemsOf(puzzle, [...lettersOf(puzzle, heldColors(pose))], arrows);
  const why = `${toolsInWords(puzzle, allowed)} can't ${inWords(pose, obstacle)}.`;
  return new UnreachableError([why, ...problems.map(({ message }) => message)].join(' '));
}

function inWords({ puzzle }: Pose, obstacle: Obstacle): string {
  if (!('orbit' in obstacle)) return 'bring all the pieces there at once';
  const orbit = orbitsOf(puzzle)[obstacle.orbit];
  const { kind } = orbit;
  const verb = { corner: 'twist', edge: 'flip', centre: 'turn', arrow: 'turn' }[kind];
  if (!('place' in obstacle))
    return obstacle.kind === 'order'
      ? `put the ${kind}s in that order`
      : `${verb} the ${kind}s in that way`;
  const piece = `the ${kind} at ${placeName(puzzle, orbit, obstacle.place)}`;
  return {
    still: `move ${piece}`,
    far: `take ${piece} to where it has to go`,
    turn: `${verb} ${piece}`,
    'turn-any': `${verb} ${kind === 'corner' ? 'a' : 'an'} ${kind}, as ${piece} needs`,
  }[obstacle.kind];
}
