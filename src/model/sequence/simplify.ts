import type { Puzzle } from '../puzzle/puzzle.js';
import type { Turn } from '../puzzle/shape.js';
import { MAX_WRITTEN, TOO_LONG_TO_WRITE } from '../text/limits.js';
import { chain, single } from './sequence.js';
import type { Sequence } from './sequence.js';
import { turnsOf } from './steps.js';

/**
 * Writes a sequence out, and merges or cancels turns of the same layers, also across other turns
 * about the same axis: `R L R'` is `L`.
 */
export function simplify(puzzle: Puzzle, sequence: Sequence): Sequence {
  if (sequence.length > MAX_WRITTEN) throw new RangeError(TOO_LONG_TO_WRITE);
  const { solid } = puzzle;
  const kept: Turn[] = [];
  for (const turn of turnsOf(puzzle, sequence)) {
    const views = [turn, puzzle.fromOpposite(turn)];
    let index = kept.length;
    let same: Turn | undefined;
    while (!same && index-- && views.some(({ face }) => face === kept[index].face)) {
      const { face, from, to } = kept[index];
      same = views.find((view) => view.face === face && view.from === from && view.to === to);
    }
    if (same) {
      const amount = solid.shortest(kept[index].amount + same.amount);
      kept.splice(index, 1, ...(amount ? [{ ...kept[index], amount }] : []));
    } else kept.push(turn);
  }
  return chain(
    puzzle,
    kept.map((turn) => single(puzzle, turn)),
  );
}
