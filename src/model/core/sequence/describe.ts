/** What a sequence does, as messages. */
import type { CycleGroup } from '../../messages/en/sequence.js';
import { lettersOf } from '../puzzle/hold.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { TurnCounts } from './count.js';
import { facesOfPiece, pieceCycles } from './piece-cycles.js';
import type { Sequence } from './sequence.js';
import { analyze } from './stats.js';
import type { Message } from '../../messages/message.js';
import { sequenceMessages } from '../../messages/en/sequence.js';

/** The four numbers of a generated comment, in their order. It costs no more than the comment does. */
export const describeComment = (puzzle: Puzzle, sequence: Sequence): Message =>
  sequenceMessages.comment(analyze(puzzle, sequence).stats);

/** The same numbers, with the pieces that the sequence cycles, twists and flips. */
export const describeEffect = (puzzle: Puzzle, sequence: Sequence): Message =>
  sequenceMessages.effect({
    stats: analyze(puzzle, sequence).stats,
    groups: cycleGroups(puzzle, sequence),
    // On a larger puzzle several pieces have the same colours, so names would mislead.
    namesPieces: puzzle.size <= 3,
  });

export const describeCounts = ({ shape }: Puzzle, counts: TurnCounts): Message =>
  sequenceMessages.counts({ shape: shape.kind, ...counts });

function cycleGroups(puzzle: Puzzle, sequence: Sequence): CycleGroup[] {
  const lettersAt = (slot: number): string => lettersOf(puzzle, facesOfPiece(puzzle, slot));
  const groups = new Map<string, CycleGroup>();
  for (const { kind, slots, twist } of pieceCycles(puzzle, sequence)) {
    const motion = slots.length === 1 ? 'none' : slots.length === 2 ? 'swap' : 'cycle';
    const isTurned = motion === 'none' || twist !== 0;
    const key = `${kind} ${motion} ${isTurned}`;
    const group: CycleGroup = groups.get(key) ?? { kind, motion, isTurned, cycles: [] };
    group.cycles.push(slots.map(lettersAt));
    groups.set(key, group);
  }
  return [...groups.values()];
}
