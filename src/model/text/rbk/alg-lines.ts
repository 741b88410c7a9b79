import { compileAlg } from '../notation/parse.js';
import type { Hold } from '../../core/puzzle/hold.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { inTurn } from '../../core/sequence/sequence.js';
import { algGroup } from './alg-group.js';
import type { Moves } from './program.js';

/**
 * Standard notation as a group for each line of moves, each done in the hold that those before it leave.
 * A bracket or comment that spans lines keeps them together. A line with no moves goes with the next
 * group, or else the last; a text of comments alone gives one `Moves` with no steps.
 * Throws a `ParseError` at the first mistake.
 */
export function algLines(puzzle: Puzzle, text: string, hold: Hold): Moves[] {
  const { solid } = puzzle;
  const offsets: number[] = [];
  const counts: number[] = [];
  let source = text;
  const { parts } = compileAlg(puzzle, text, 0, {
    lineEnd(offset, count) {
      offsets.push(offset);
      counts.push(count);
    },
    // It counts the moves of all lines, so it would be wrong in the last alone.
    lengthMark(start, end) {
      source = `${text.slice(0, start)}/* ${text.slice(start + 1, end - 1)} */${text.slice(end)}`;
    },
  });

  const groups: Moves[] = [];
  let start = 0;
  let first = 0;
  const addGroup = (end: number, count: number): void => {
    const moves = algGroup(
      puzzle,
      source.slice(start, end).trim(),
      inTurn(puzzle, parts.slice(first, count)),
      hold,
    );
    if (moves.sequence.length || moves.comment) groups.push(moves);
    hold = solid.compose(hold, solid.invert(moves.sequence.rotation));
    start = end;
    first = count;
  };
  const last = parts.findLastIndex(({ length }) => length);
  for (let line = 0, seen = 0; line < counts.length && counts[line] <= last; line++) {
    let hasMoves = false;
    for (; seen < counts[line]; seen++) hasMoves ||= parts[seen].length > 0;
    if (hasMoves) addGroup(offsets[line], counts[line]);
  }
  addGroup(source.length, parts.length);
  return groups;
}
