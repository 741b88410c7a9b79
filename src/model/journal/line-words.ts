import type { Moves, Note } from '../rbk/program.js';
import { countTurns } from '../sequence/count.js';
import type { TurnCounts } from '../sequence/count.js';
import type { Sequence } from '../sequence/sequence.js';
import type { ReadonlyJournal } from './journal.js';
import { logOf } from './log.js';
import type { Notation } from './log.js';
import type { Line, Part } from './outline.js';

/** How many steps stand for a part that has no name. */
const PREVIEW = 4n;
const MAX_COMMENT_LINES = 4;

const knownCounts = new WeakMap<Sequence, TurnCounts>();

export function countsOf({ puzzle, history }: ReadonlyJournal, { first, last }: Line): TurnCounts {
  const sum = { faceTurns: 0n, quarterTurns: 0n, sliceTurns: 0n };
  for (const { sequence } of history.entries.slice(first, last + 1)) {
    const counts = knownCounts.get(sequence) ?? countTurns(puzzle, sequence);
    knownCounts.set(sequence, counts);
    sum.faceTurns += counts.faceTurns;
    sum.quarterTurns += counts.quarterTurns;
    sum.sliceTurns += counts.sliceTurns;
  }
  return sum;
}

const lineNumberOf = (statement: (Note | Moves) & { line?: number }): number =>
  statement.line ?? NaN;

/** The comments right above a line and in it, without their marks. */
export function commentOf({ history, notes }: ReadonlyJournal, { first, last }: Line): string {
  const entries = history.entries.slice(first, last + 1);
  const comments = entries.flatMap(({ moves }) => moves.comment || []);
  const { moves, notes: end } = entries[0];
  const most = Math.min(MAX_COMMENT_LINES, end - (history.entries[first - 1]?.notes ?? 0));
  for (let above = 1; above <= most; above++) {
    const note = notes[end - above];
    if (note.definition || lineNumberOf(note) !== lineNumberOf(moves) - above) break;
    comments.unshift(note.text);
  }
  return comments
    .join('\n')
    .replace(/^#+\s*/gm, '')
    .replaceAll('\n', ' ');
}

/** What each of some parts that follow each other is called. */
export function labelsOf(
  journal: ReadonlyJournal,
  notation: Notation,
  parts: readonly Part[],
): string[] {
  const words = (from: bigint, to: bigint): string[] =>
    Array.from(
      logOf(journal, notation, from, to),
      ({ text, turn }) => text || (turn ? 'rotate' : 'setup'),
    );
  // Finding a step can take as long as its line is, so a row of steps is read in one go.
  let steps: string[] = [];
  return parts.map(({ start, end, use, rounds, cut, count, part }, index) => {
    if (!count) {
      if (!steps.length) {
        const next = parts.slice(index).find((other) => other.count);
        steps = words(start, next?.start ?? parts[parts.length - 1].end);
      }
      return steps.shift() as string;
    }
    const ending = cut ? ', cut short' : '';
    if (use) return use + ending;
    const round = rounds > 1 ? part(0n).end : end;
    const isLong = round - start > PREVIEW;
    const moves = words(start, isLong ? start + PREVIEW : round).join(' ');
    return `(${moves}${isLong ? ' …' : ''})${rounds > 1 ? `×${rounds}` : ''}${ending}`;
  });
}
