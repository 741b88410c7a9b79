import { range } from '../../core/math/numbers.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Rotation } from '../../core/puzzle/solid.js';

/** A look is a text that is the same for some colours however the cube is held: the least that any hold gives. */
function leastLook(
  puzzle: Puzzle,
  colors: ArrayLike<number>,
  holds: readonly Rotation[],
  length: number,
): string {
  const least = holds
    .map((hold) => puzzle.slotMap(hold))
    .reduce((leader, slots) => {
      let i = 0;
      while (i < length - 1 && colors[slots[i]] === colors[leader[i]]) i++;
      return colors[slots[i]] < colors[leader[i]] ? slots : leader;
    });
  return range(length)
    .map((i) => colors[least[i]])
    .join('');
}

export const lookOfCube = (puzzle: Puzzle, colors: ArrayLike<number>): string =>
  leastLook(puzzle, colors, puzzle.solid.allRotations, puzzle.stickerCount);

/** Nobody can say which way up they have seen a face, so its look is the same for all four. */
export function lookOfFace(puzzle: Puzzle, colors: ArrayLike<number>, face: number): string {
  const { solid, pattern } = puzzle;
  const holds = solid.allRotations.filter((hold) => solid.faceOf(hold) === face);
  return leastLook(puzzle, colors, holds, pattern.count);
}
