import { range } from '../../core/math/numbers.js';
import { orbitsOf } from '../../core/puzzle/orbits.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Order } from './arrangements.js';
import { placementsOf, samplesIn } from './views.js';
import type { Samples } from './views.js';

/** For each sample or each slot, the cost of each colour. */
export type Costs = readonly (readonly number[])[];

/** What the views may be of. The likeliest colour of each sample costs nothing. */
export interface Evidence {
  readonly puzzle: Puzzle;
  readonly groups: Samples['groups'];
  readonly costs: Costs;
  /** The arrangements of the colours, each with its cost, the cheapest first. */
  readonly orders: readonly { readonly order: Order; readonly cost: number }[];
}

/** How the views lie on a cube, and how its colours do. */
export interface Layout {
  /** For each sample, the slot that it shows. */
  readonly slots: readonly number[];
  readonly order: Order;
}

export interface BoundLayout extends Layout {
  /** What it costs before any sticker does, and the least that it can cost with them. */
  readonly prior: number;
  readonly bound: number;
}

const LAYOUTS = 40;
/** Pictures of no one cube fit everywhere a little. After so many steps, the best so far will do. */
const MAX_STEPS = 60_000;
/** People mean to show the whole cube. */
const INCOMPLETE = 7;

/**
 * The cost of views that show only some faces. Each face that they show adds to it, because the same stickers
 * twice are likelier to be one face than two. Centres tell that anyway.
 */
export const costOfSeeing = ({ size, pattern }: Puzzle, faces: number): number =>
  faces >= 6 ? 0 : INCOMPLETE + faces * (size % 2 ? 1 : pattern.count / 3);

/** One way to lay a view, with a bit for each face that it covers, and the places that it touches. */
interface Placement {
  readonly slots: readonly number[];
  readonly faces: number;
  readonly places: readonly Place[];
}

interface Place {
  readonly slots: readonly number[];
  /** For each way to fill it, where the cost of each sticker is among those of all slots. */
  readonly looks: Int32Array;
  readonly index: number;
  /** A bit for each face that it touches. */
  readonly faces: number;
}

const known = new WeakMap<Puzzle, Record<number, Placement[]>>();

function placementsFor(puzzle: Puzzle): Record<number, Placement[]> {
  const facesOf = (slots: readonly number[]): number =>
    slots.reduce((bits, slot) => bits | (1 << puzzle.faceOf(slot)), 0);
  const places = orbitsOf(puzzle)
    .flatMap(({ places, shown, isFixed }) => {
      const looks = [...new Map(shown.map((look) => [String(look), look])).values()];
      return isFixed ? [] : places.map((slots) => ({ slots, looks }));
    })
    .map(({ slots, looks }, index) => ({
      slots,
      looks: Int32Array.from(looks.flatMap((look) => slots.map((slot, k) => 6 * slot + look[k]))),
      index,
      faces: facesOf(slots),
    }));
  const placeAt: Place[] = [];
  for (const place of places) for (const slot of place.slots) placeAt[slot] = place;
  const ways = (count: number): Placement[] =>
    placementsOf(puzzle, count).map((slots) => ({
      slots,
      faces: facesOf(slots),
      places: [...new Set(slots.flatMap((slot) => placeAt[slot] ?? []))],
    }));
  return { 1: ways(1), 3: ways(3) };
}

/** The ways to lay a view that differ. Those that plainly look the same would crowd out the rest. */
function distinct(placements: readonly Placement[], costs: Costs, center: number): Placement[] {
  const plain = costs.map((row, i) =>
    i === center || row.filter((cost) => cost < 2).length > 1 ? -1 - i : row.indexOf(0),
  );
  const byLook = new Map<string, Placement>();
  for (const placement of placements) {
    const shown: number[] = [];
    placement.slots.forEach((slot, i) => (shown[slot] = plain[i]));
    if (!byLook.has(String(shown))) byLook.set(String(shown), placement);
  }
  return [...byLook.values()];
}

const FACES_IN = range(64).map((bits) => range(6).filter((face) => bits & (1 << face)).length);

/** The cost of the cheapest piece in a place. */
function cheapest({ slots: { length }, looks }: Place, sums: Float64Array): number {
  let least = Infinity;
  for (let at = 0; at < looks.length; at += length) {
    let cost = sums[looks[at]];
    for (let k = 1; k < length && cost < least; k++) cost += sums[looks[at + k]];
    if (cost < least) least = cost;
  }
  return least;
}

function add(
  sums: Float64Array,
  costs: Float64Array,
  slots: readonly number[],
  sign: number,
): void {
  for (let i = 0; i < slots.length; i++)
    for (let face = 0; face < 6; face++) sums[6 * slots[i] + face] += sign * costs[6 * i + face];
}

/**
 * Lays each view in turn on a cube of each arrangement, each way round, by branch and bound. The bound lets each
 * place take the piece that suits it best, whether or not another has taken it. It yields the cheapest first,
 * and looks further only while the caller's limit asks for that. An even size has no centres to say which
 * face is which, so one view lies still.
 */
export function* likelyLayouts(
  { puzzle, groups, costs, orders }: Evidence,
  limit: () => number,
): Generator<BoundLayout> {
  const { count: area, center } = puzzle.pattern;
  const placements = known.get(puzzle) ?? placementsFor(puzzle);
  known.set(puzzle, placements);
  const views = [...groups]
    .sort((a, b) => b.length - a.length)
    .map((faces, depth, all) => {
      const own = samplesIn(area, faces).map((sample) => costs[sample]);
      const ways = placements[faces.length];
      return {
        first: area * faces[0],
        own,
        ways: center < 0 && !depth ? [ways[0]] : distinct(ways, own, center),
        facesAfter: all.slice(depth + 1).flat().length,
        /** For each sample, the cost of each face's colour in the arrangement that is being tried. */
        ordered: new Float64Array(6 * own.length),
        /** The cost of each place once this view and those before it are laid. */
        filled: new Float64Array(puzzle.stickerCount),
      };
    });
  /** For each slot, the cost of each face's colour in the views that are laid. */
  const sums = new Float64Array(6 * puzzle.stickerCount);
  const nothing = new Float64Array(puzzle.stickerCount);
  const seeings = range(7).map((faces) => costOfSeeing(puzzle, faces));
  const laid: Placement[] = [];
  const kept: BoundLayout[] = [];
  let [reach, steps] = [0, 0];
  let [arranged] = orders;

  const keep = (bound: number, seeing: number): void => {
    const slots = range(costs.length);
    views.forEach(({ first }, depth) =>
      slots.splice(first, laid[depth].slots.length, ...laid[depth].slots),
    );
    const { order, cost } = arranged;
    kept.push({ slots, order, prior: cost + seeing, bound: Math.max(0, bound) });
    kept.sort((a, b) => a.bound - b.bound).splice(LAYOUTS);
    reach = kept[LAYOUTS - 1]?.bound ?? reach;
  };
  const extend = (depth: number, seen: number, sofar: number): void => {
    const { ordered, ways, facesAfter, filled } = views[depth];
    const before = depth ? views[depth - 1].filled : nothing;
    for (const way of ways) {
      if (steps > MAX_STEPS && kept.length) return;
      const { slots, places } = way;
      const shown = seen | way.faces;
      const seeing = FACES_IN[shown] + facesAfter < 6 ? seeings[FACES_IN[shown]] : 0;
      const most = reach - seeing;
      let cost = sofar;
      for (let i = center; i >= 0 && i < slots.length; i += area)
        cost += ordered[6 * i + (slots[i] - center) / area];
      if (cost >= most) continue;
      steps++;
      add(sums, ordered, slots, 1);
      filled.set(before);
      for (let i = 0; i < places.length && cost < most; i++) {
        const { index, faces } = places[i];
        // One sample alone suits some piece.
        if (!(faces & seen) && FACES_IN[faces & shown] === 1) continue;
        filled[index] = cheapest(places[i], sums);
        cost += filled[index] - before[index];
      }
      laid[depth] = way;
      if (cost < most && facesAfter) extend(depth + 1, shown, cost);
      else if (cost < most) keep(cost + seeing, seeing);
      add(sums, ordered, slots, -1);
    }
  };
  for (let done = 0; done <= limit() && kept.length < LAYOUTS; done = reach) {
    if (steps > MAX_STEPS && (kept.length || limit() < Infinity)) return;
    reach = Math.min(done + Math.max(8, done / 2), limit() + 0.01);
    kept.length = 0;
    for (arranged of orders) {
      if (arranged.cost >= reach) break;
      const { order, cost } = arranged;
      for (const { own, ordered } of views)
        for (let i = 0; i < ordered.length; i++) ordered[i] = own[Math.floor(i / 6)][order[i % 6]];
      extend(0, 0, cost);
    }
    yield* kept.filter(({ bound }) => bound >= done);
  }
}
