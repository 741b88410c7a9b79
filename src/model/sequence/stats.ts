import { apparentRotation } from '../puzzle/apparent-hold.js';
import { arrowsOf } from '../puzzle/hold.js';
import { rearranged } from '../puzzle/puzzle.js';
import type { Arrangement, Puzzle } from '../puzzle/puzzle.js';
import { cyclesOf, runInOwnFrame } from './effect.js';
import type { Sequence } from './sequence.js';

/** The four numbers of a generated comment, `A+C N M`, all counted from a solved puzzle. */
export interface SequenceStats {
  /** A: centres whose arrow ends up turned. */
  readonly turnedCenters: number;
  /** C: stickers that end up another colour. */
  readonly changedStickers: number;
  /** N: the fewest repeats that bring every sticker back, ignoring arrows. */
  readonly order: number;
  /** M: the same, arrows included. */
  readonly orderWithArrows: number;
}

export interface Analysis {
  readonly comment: string;
  readonly stats: SequenceStats;
}

/** What a sequence does to a solved puzzle, held afterwards so that each colour is on its own side. */
export function effectOf(puzzle: Puzzle, sequence: Sequence): Arrangement {
  const effect = puzzle.solved();
  runInOwnFrame(puzzle, effect, sequence);
  const rotation = apparentRotation(puzzle, effect);
  return rotation ? rearranged(effect, puzzle.slotMap(puzzle.solid.invert(rotation))) : effect;
}

const gcd = (a: bigint, b: bigint): bigint => (b ? gcd(b, a % b) : a);

function orderOf(effect: Arrangement): bigint {
  const lengths = new Set(cyclesOf(effect).map((cycle) => BigInt(cycle.length)));
  return [...lengths].reduce((order, length) => (order * length) / gcd(order, length), 1n);
}

const analyses = /* @__PURE__ */ new WeakMap<Sequence, Analysis>();

export function analyze(puzzle: Puzzle, sequence: Sequence): Analysis {
  const known = analyses.get(sequence);
  if (known) return known;
  const effect = effectOf(puzzle, sequence);
  const stickers = effect.subarray(0, puzzle.stickerCount);
  const turnedCenters = arrowsOf(puzzle, effect).filter(Boolean).length;
  const changedStickers = stickers.filter(
    (sticker, slot) => puzzle.faceOf(sticker) !== puzzle.faceOf(slot),
  ).length;
  const order = orderOf(stickers);
  const withArrows = orderOf(effect);
  const analysis = {
    comment: `${turnedCenters}+${changedStickers} ${order} ${withArrows}`,
    stats: Object.freeze({
      turnedCenters,
      changedStickers,
      order: Number(order),
      orderWithArrows: Number(withArrows),
    }),
  };
  analyses.set(sequence, analysis);
  return analysis;
}
