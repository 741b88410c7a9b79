import { range } from '../math/numbers.js';
import { cached } from './cache.js';
import {
  CORNER_LAYERS,
  CORNER_ORDER,
  EDGE_ORDER,
  FLIP,
  ODD_SIDE_ARROWS,
  OTHER_ARROWS,
  pair,
  SLICE_ORDER,
  SLICE_PLACES,
  TWIST,
} from './coordinates.js';
import { MOVE_COUNT } from './cubie.js';
import { plain, reduced } from './move-tables.js';
import type { Plain, Reduced } from './move-tables.js';
import { buildPruning, pruningBytes } from './pruning.js';
import type { Pruning, PruningPlan } from './pruning.js';

const ALL_MOVES = range(MOVE_COUNT);
/** U, D and half turns. */
export const PHASE_TWO_MOVES = ALL_MOVES.filter((move) => move % 9 < 3 || move % 3 === 1);

/** What every search needs. It takes about a megabyte, and is built on each start. */
export interface SmallTables {
  readonly twist: Plain;
  readonly flip: Plain;
  /** The slice's places. With arrows, also which side arrows are odd. */
  readonly slice: Plain;
  readonly twistClasses: Reduced;
  readonly flipClasses: Reduced;
  readonly twistFlip: Pruning;
  readonly twistSlice: Pruning;
  readonly flipSlice: Pruning;

  readonly corners: Reduced;
  readonly edges: Reduced;
  /** The slice's order. With arrows, also what phase one leaves of them. */
  readonly sliceOrder: Plain;
  /** What is looked up together with the edges' order. */
  readonly partner: Plain;
  readonly cornersSlice: Pruning;
  readonly edgesPartner: Pruning;
}

/** About 130 MB. They take seconds to build, so they are cached. */
export interface LargeTables {
  readonly flipSliceClasses: Reduced;
  readonly twist: Plain;
  /** The exact length of phase one. */
  readonly phaseOne: Pruning;
  readonly corners: Reduced;
  /** The exact distance of the corners alone. */
  readonly cornersTwist: Pruning;
  readonly edgeOrder: Plain;
  /** The exact length of phase two, but for the slice. */
  readonly phaseTwo: Pruning;
}

function plan(
  rows: Reduced,
  columns: Plain,
  moves: number[],
  backwardsFrom: number,
  cap: number,
): PruningPlan {
  return { rows, columns, moves, backwardsFrom, cap };
}

function build(...parts: Parameters<typeof plan>): Pruning {
  return buildPruning(plan(...parts), new Uint8Array(pruningBytes(plan(...parts))));
}

/** The pruning tables stop short here, which halves the wait for a first answer. See `refine`. */
export function smallTables(): SmallTables {
  // Flips are measured against F–B, so only the symmetries that keep every axis act on them alone.
  const [twist, flip, slice] = [TWIST, FLIP, SLICE_PLACES].map((one) => plain(one, ALL_MOVES, 8));
  const [twistClasses, flipClasses] = [TWIST, FLIP].map((one) => reduced(one, ALL_MOVES, 8));
  const [corners, edges] = [CORNER_ORDER, EDGE_ORDER].map((one) =>
    reduced(one, PHASE_TWO_MOVES, 16),
  );
  const [sliceOrder, partner] = [SLICE_ORDER, CORNER_LAYERS].map((one) =>
    plain(one, PHASE_TWO_MOVES, 16),
  );
  return {
    twist,
    flip,
    slice,
    twistClasses,
    flipClasses,
    twistFlip: build(twistClasses, flip, ALL_MOVES, 8, 7),
    twistSlice: build(twistClasses, slice, ALL_MOVES, 7, 4),
    flipSlice: build(flipClasses, slice, ALL_MOVES, 7, 4),
    corners,
    edges,
    sliceOrder,
    partner,
    cornersSlice: build(corners, sliceOrder, PHASE_TWO_MOVES, 11, 11),
    edgesPartner: build(edges, partner, PHASE_TWO_MOVES, 10, 7),
  };
}

/** Builds the small pruning tables again, in place and to their full depth. A search can be under way. */
export function refine(small: SmallTables): void {
  const { twistClasses, flipClasses, flip, slice, corners, edges, sliceOrder, partner } = small;
  buildPruning(plan(twistClasses, flip, ALL_MOVES, 8, 9), small.twistFlip);
  buildPruning(plan(twistClasses, slice, ALL_MOVES, 7, 9), small.twistSlice);
  buildPruning(plan(flipClasses, slice, ALL_MOVES, 7, 9), small.flipSlice);
  buildPruning(plan(corners, sliceOrder, PHASE_TWO_MOVES, 11, 14), small.cornersSlice);
  buildPruning(plan(edges, partner, PHASE_TWO_MOVES, 10, 13), small.edgesPartner);
}

/** The small tables, with the arrows made part of their coordinates. About 20 MB. */
export function arrowTables(small: SmallTables): SmallTables {
  const slice = plain(pair(SLICE_PLACES, ODD_SIDE_ARROWS), ALL_MOVES, 8);
  const sliceOrder = plain(pair(SLICE_ORDER, OTHER_ARROWS), PHASE_TWO_MOVES, 16);
  return {
    ...small,
    slice,
    twistSlice: build(small.twistClasses, slice, ALL_MOVES, 8, 10),
    flipSlice: build(small.flipClasses, slice, ALL_MOVES, 8, 10),
    sliceOrder,
    partner: sliceOrder,
    cornersSlice: build(small.corners, sliceOrder, PHASE_TWO_MOVES, 14, 14),
    edgesPartner: build(small.edges, sliceOrder, PHASE_TWO_MOVES, 14, 13),
  };
}

export async function largeTables(onProgress: (share: number) => void): Promise<LargeTables> {
  const flipSliceClasses = reduced(pair(SLICE_PLACES, FLIP), ALL_MOVES, 16);
  const corners = reduced(CORNER_ORDER, ALL_MOVES, 16);
  const twist = plain(TWIST, ALL_MOVES, 16);
  const edgeOrder = plain(EDGE_ORDER, PHASE_TWO_MOVES, 16);
  const table = (name: string, from: number, to: number, how: PruningPlan): Promise<Pruning> =>
    cached(name, pruningBytes(how), (bytes) =>
      buildPruning(how, bytes, (share) => onProgress(from + share * (to - from))),
    );
  return {
    flipSliceClasses,
    twist,
    corners,
    edgeOrder,
    phaseOne: await table('phase-one', 0, 0.65, plan(flipSliceClasses, twist, ALL_MOVES, 10, 11)),
    cornersTwist: await table('corners', 0.65, 0.7, plan(corners, twist, ALL_MOVES, 9, 11)),
    phaseTwo: await table('phase-two', 0.7, 1, plan(corners, edgeOrder, PHASE_TWO_MOVES, 13, 12)),
  };
}
