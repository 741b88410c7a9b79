import { best, range } from '../../core/math/numbers.js';
import { invariantsOf } from '../../core/puzzle/invariants.js';
import { orbitsOf } from '../../core/puzzle/orbits.js';
import type { Orbit } from '../../core/puzzle/orbits.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { fill } from './fill.js';
import type { Filled, Reach } from './fill.js';
import { likelyLayouts } from './layouts.js';
import type { Costs, Evidence, Layout } from './layouts.js';

/** A cube that the views may show. */
export interface Assembly extends Layout {
  readonly cost: number;
  /** For each slot, the face whose colour it has. */
  readonly faces: readonly number[];
  /** How many things keep it from being solved: a twist, a flip, a swap. */
  readonly flaws: number;
}

/** The cost of a twisted corner, a flipped edge or two swapped pieces. */
export const BROKEN = 8.5;
/** A larger cube has fewer layouts tried, and fewer ways to fill each: as many as have this many stickers. */
const MAX_STICKERS = 40 * 54;

const looseOrbits = (puzzle: Puzzle): Orbit[] => orbitsOf(puzzle).filter(({ isFixed }) => !isFixed);
/** The orbits whose parities add up to an even number: on an odd size, the corners and the middle edges. */
const linkedOrbits = (puzzle: Puzzle): readonly Orbit[] =>
  invariantsOf(puzzle).even.find((orbits) => orbits.every(({ isFixed }) => !isFixed)) ?? [];

/** The faces that no view shows. */
export function missingIn(puzzle: Puzzle, { slots }: Layout): number[] {
  const seen = new Set(slots.map((slot) => puzzle.faceOf(slot)));
  return range(6).filter((face) => !seen.has(face));
}

/** For each slot, what each face's colour costs in all the samples that show it. */
export function slotCosts(puzzle: Puzzle, costs: Costs, { slots, order }: Layout): Costs {
  const sums = range(puzzle.stickerCount).map(() => [0, 0, 0, 0, 0, 0]);
  slots.forEach((slot, i) => order.forEach((color, face) => (sums[slot][face] += costs[i][color])));
  return sums;
}

/** The cheapest cubes, up to `margin` dearer than the first, however the views and the colours lie. */
export function assemble(evidence: Evidence, margin: number, limit = Infinity): Assembly[] {
  const { puzzle } = evidence;
  const found = new Map<string, Assembly>();
  let layouts = 0;
  for (const { bound, prior, ...layout } of likelyLayouts(evidence, () => limit)) {
    // Layouts that suit every sticker are all tried, since any of them may be the true cube.
    if (bound > limit || (layouts++ > MAX_STICKERS / puzzle.stickerCount && bound > 1)) break;
    const reach = { limit: limit - prior, margin, broken: BROKEN };
    for (const own of cubesIn(puzzle, evidence.costs, layout, reach)) {
      const cost = own.cost + prior;
      if (cost > limit) break;
      limit = Math.min(limit, cost + margin);
      const assembly = { ...(puzzle.size % 2 ? own : nearestTo(puzzle, own)), cost };
      const key = [assembly.order, assembly.faces, missingIn(puzzle, assembly)].join(' ');
      if (cost < (found.get(key)?.cost ?? Infinity)) found.set(key, assembly);
    }
  }
  return [...found.values()].filter(({ cost }) => cost <= limit).sort((a, b) => a.cost - b.cost);
}

/** The cheapest cubes with one layout, in order. What a missing face shows is anyone's guess, so few are given then. */
export function cubesIn(
  puzzle: Puzzle,
  sampleCosts: Costs,
  layout: Layout,
  reach: Reach,
): Assembly[] {
  const costs = slotCosts(puzzle, sampleCosts, layout);
  const { count, center } = puzzle.pattern;
  const orbits = looseOrbits(puzzle);
  const linked = linkedOrbits(puzzle);
  const width = missingIn(puzzle, layout).length ? 1 : MAX_STICKERS / puzzle.stickerCount;
  const centers = center < 0 ? [] : range(6).map((face) => costs[count * face + center][face]);
  const start = centers.reduce((sum, cost) => sum + cost, 0);
  let ways = [{ cost: start, parity: 0, flaws: 0, parts: [] as Filled[] }];
  for (const orbit of orbits) {
    if (!ways.length) return [];
    const options = fill(puzzle, orbit, costs, { ...reach, limit: reach.limit - ways[0].cost });
    const next = ways
      .flatMap(({ cost, parity: before, flaws, parts }) =>
        options.map((part) => {
          const parity = before ^ (linked.includes(orbit) ? part.parity : 0);
          const isSwapped = !!parity && orbit === linked.at(-1);
          return {
            cost: cost + part.cost + (isSwapped ? reach.broken : 0),
            parity,
            flaws: flaws + +isSwapped + +part.isTwisted,
            parts: [...parts, part],
          };
        }),
      )
      .filter(({ cost }) => cost <= reach.limit && cost < Infinity)
      .sort((a, b) => a.cost - b.cost);
    const otherParity = next.findIndex(({ parity }) => parity !== next[0].parity);
    ways = next.filter((_, i) => i < width || i === otherParity);
  }
  return ways.map(({ cost, flaws, parts }) => {
    const faces = costs.map((_, slot) => puzzle.faceOf(slot));
    for (const [i, { places, shown }] of orbits.entries())
      places.forEach((slots, place) =>
        slots.forEach((slot, k) => (faces[slot] = shown[parts[i].fillings[place]][k])),
      );
    return { slots: layout.slots, order: layout.order, cost, faces, flaws };
  });
}

type Stickers = Pick<Assembly, 'faces' | 'slots'>;

/** The same cube with each sticker in the slot that a map gives it. */
export function moved<T extends Stickers>(assembly: T, map: ArrayLike<number>): T {
  const faces = [...assembly.faces];
  assembly.faces.forEach((color, slot) => (faces[map[slot]] = color));
  return { ...assembly, faces, slots: assembly.slots.map((slot) => map[slot]) };
}

/** The same cube, turned to look most like some colours, those of the solved cube by default. */
export function nearestTo<T extends Stickers>(
  puzzle: Puzzle,
  assembly: T,
  wanted = assembly.faces.map((_, slot) => puzzle.faceOf(slot)) as readonly number[],
): T {
  const { faces } = assembly;
  // These break ties in the same way however the cube lay.
  const fractions = faces.map((_, slot) => Math.sin(slot) / 1e4);
  const ways = puzzle.solid.allRotations.map((rotation) => {
    const map = puzzle.slotMap(rotation);
    let likeness = 0;
    for (let slot = 0; slot < faces.length; slot++)
      likeness += +(faces[slot] === wanted[map[slot]]) + faces[slot] * fractions[map[slot]];
    return { map, likeness };
  });
  return moved(assembly, best(ways, ({ likeness }) => likeness).map);
}

/** The slots that have another colour if just one orbit is filled in another way that costs little more. */
export function wavering(
  puzzle: Puzzle,
  sampleCosts: Costs,
  assembly: Assembly,
  margin: number,
): number[] {
  const costs = slotCosts(puzzle, sampleCosts, assembly);
  const linked = linkedOrbits(puzzle);
  return looseOrbits(puzzle).flatMap((orbit) => {
    const options = fill(puzzle, orbit, costs, { limit: Infinity, margin, broken: Infinity });
    const differences = options.map(({ fillings }) =>
      orbit.places.flatMap((slots, place) =>
        slots.filter((slot, k) => assembly.faces[slot] !== orbit.shown[fillings[place]][k]),
      ),
    );
    const own = options[differences.findIndex(({ length }) => !length)] ?? options[0];
    return differences
      .filter(
        (_, i) =>
          options[i].cost < own.cost + margin &&
          (!linked.includes(orbit) || options[i].parity === own.parity),
      )
      .flat();
  });
}
