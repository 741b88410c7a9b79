import type { Puzzle } from '../puzzle/puzzle.js';
import type { Sequence } from './sequence.js';
import { trampoline } from './trampoline.js';
import type { Recursion } from './trampoline.js';

export interface TurnCounts {
  readonly faceTurns: bigint;
  /** On a dodecaminx, fifths of a revolution. */
  readonly quarterTurns: bigint;
}

/** Counts in the outer block metrics: a rotation is no turn, and an inner layer is two. */
export function countTurns(puzzle: Puzzle, sequence: Sequence): TurnCounts {
  const known = new Map<Sequence, TurnCounts>();
  function* count(node: Sequence): Recursion<TurnCounts> {
    if (node.kind === 'turn') {
      const { from, to, amount } = node.turn;
      const cuts = (from > 0 ? 1n : 0n) + (to < puzzle.lastLayer ? 1n : 0n);
      return { faceTurns: cuts, quarterTurns: cuts * BigInt(Math.abs(amount)) };
    }
    const times = node.kind !== 'repeat' ? 1n : node.count < 0 ? -node.count : node.count;
    let [faceTurns, quarterTurns] = [0n, 0n];
    for (const part of 'body' in node ? [node.body] : 'parts' in node ? node.parts : []) {
      const counts = known.get(part) ?? (yield count(part));
      faceTurns += times * counts.faceTurns;
      quarterTurns += times * counts.quarterTurns;
    }
    if (node.kind === 'chain' && node.shared) known.set(node, { faceTurns, quarterTurns });
    return { faceTurns, quarterTurns };
  }
  return trampoline(count(sequence));
}
