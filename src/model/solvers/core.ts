import { range } from '../core/math/numbers.js';
import { arrangementShowing } from '../core/puzzle/colors.js';
import { puzzleOf } from '../core/puzzle/puzzle.js';
import type { Arrangement, Puzzle } from '../core/puzzle/puzzle.js';

/** The colours of a puzzle's corners as a puzzle of size 2, or with its middle edges and centres as one of size 3. */
export function coreColors(puzzle: Puzzle, stickers: Arrangement, size: 2 | 3): number[] {
  const core = puzzleOf(puzzle.shape, size);
  const colors: number[] = [];
  const take = (to: number, from: number): number => (colors[to] = puzzle.faceOf(stickers[from]));
  for (const edge of range(puzzle.solid.across.length)) {
    const [small, large] = [core.row(edge, 0), puzzle.row(edge, 0)];
    take(small[0], large[0]);
    if (size === 2) continue;
    const face = puzzle.solid.faceOf(edge);
    const { count, center } = puzzle.pattern;
    take(small[1], large[puzzle.size >> 1]);
    // A 4x4x4 has no middle centre. It is reduced by now, so any centre has its face's colour.
    take(
      face * core.pattern.count + core.pattern.center,
      center < 0 ? puzzle.row(edge, 1)[1] : face * count + center,
    );
  }
  return colors;
}

export const coreOf = (puzzle: Puzzle, stickers: Arrangement, size: 2 | 3): Arrangement =>
  arrangementShowing(puzzleOf(puzzle.shape, size), coreColors(puzzle, stickers, size));
