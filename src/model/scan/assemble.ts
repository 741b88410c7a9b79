import { best, range } from '../core/math/numbers.js';
import { invariantsOf, parityOf } from '../core/puzzle/invariants.js';
import { orbitsOf } from '../core/puzzle/orbits.js';
import type { Orbit } from '../core/puzzle/orbits.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import { costOf, likelyLayouts } from './layouts.js';
import type { Costs, Layout } from './layouts.js';

/** A solvable cube that the pictures may show. */
export interface Assembly {
  readonly cost: number;
  readonly layout: Layout;
  /** The colour in each slot. */
  readonly faces: readonly number[];
}

/** One way to fill an orbit's places. */
interface Filled {
  readonly cost: number;
  readonly fillings: Uint8Array;
  readonly parity: number;
}

/** Orbits of 24 pieces have no parity or twist to get right, and take a third of this. */
const BEAM = 60;
/** A larger cube has fewer layouts tried, and fewer ways to fill each: as many as have this many stickers. */
const MAX_STICKERS = 40 * 54;

const aboveLeast = (costs: Costs): Costs =>
  costs.map((row) => row.map((cost) => cost - Math.min(...row)));
const looseOrbits = (puzzle: Puzzle): Orbit[] => orbitsOf(puzzle).filter(({ isFixed }) => !isFixed);
/** The orbits whose parities add up to an even number: on an odd size, the corners and the middle edges. */
const linkedOrbits = (puzzle: Puzzle): readonly Orbit[] =>
  invariantsOf(puzzle).even.find((orbits) => orbits.every(({ isFixed }) => !isFixed)) ?? [];

/** The cheapest solvable cubes, up to `margin` dearer than the first, from any order and rotation. */
export function assemble(
  puzzle: Puzzle,
  rawCosts: Costs,
  margin: number,
  limit = Infinity,
): Assembly[] {
  const costs = aboveLeast(rawCosts);
  const { count, center } = puzzle.pattern;
  const orbits = looseOrbits(puzzle);
  const linked = linkedOrbits(puzzle);
  const found = new Map<string, Assembly>();
  const width = Math.ceil(MAX_STICKERS / puzzle.stickerCount);
  let layouts = 0;
  for (const { layout, bound } of likelyLayouts(puzzle, costs, () => limit)) {
    // Layouts that suit every sticker are all tried, since any of them may be the true cube.
    if (bound > limit || (layouts++ > width && bound > 1)) break;
    const centers =
      center < 0
        ? 0
        : range(6).reduce((sum, face) => sum + costs[layout[count * face + center]][face], 0);
    let ways = [{ cost: centers, parity: 0, parts: [] as Filled[] }];
    for (const orbit of orbits) {
      const options = ways.length
        ? fill(puzzle, orbit, costs, layout, limit - ways[0].cost, margin)
        : [];
      ways = ways
        .flatMap(({ cost, parity, parts }) =>
          options
            .filter((part) => cost + part.cost <= limit)
            .map((part) => ({
              cost: cost + part.cost,
              parity: parity ^ (linked.includes(orbit) ? part.parity : 0),
              parts: [...parts, part],
            })),
        )
        .filter(({ parity }) => !parity || orbit !== linked.at(-1))
        .sort((a, b) => a.cost - b.cost)
        .filter(({ parity }, i, all) => i < width || all[i - 1].parity !== parity)
        .slice(0, width + 2);
    }
    for (const { cost, parts } of ways) {
      if (cost > limit) break;
      limit = Math.min(limit, cost + margin);
      const faces = layout.map((_, slot) => puzzle.faceOf(slot));
      for (const [i, { places, shown }] of orbits.entries())
        places.forEach((slots, place) =>
          slots.forEach((slot, k) => (faces[slot] = shown[parts[i].fillings[place]][k])),
        );
      const assembly =
        center < 0 ? nearestTo(puzzle, { cost, layout, faces }) : { cost, layout, faces };
      const key = assembly.faces.join('');
      if (cost < (found.get(key)?.cost ?? Infinity)) found.set(key, assembly);
    }
  }
  return [...found.values()].filter(({ cost }) => cost <= limit).sort((a, b) => a.cost - b.cost);
}

/** The same cube, turned to look most like some colours, those of the solved cube by default. */
export function nearestTo(
  puzzle: Puzzle,
  assembly: Assembly,
  wanted?: readonly number[],
): Assembly {
  const { faces, layout } = assembly;
  const slots = best(
    puzzle.solid.allRotations.map((rotation) => {
      const own = puzzle.slotMap(rotation);
      // The fraction breaks ties in the same way however the cube lay.
      let likeness = 0;
      for (let slot = 0; slot < faces.length; slot++) {
        const color = faces[own[slot]];
        likeness +=
          +(color === (wanted?.[slot] ?? puzzle.faceOf(slot))) + (color * Math.sin(slot)) / 1e4;
      }
      return { own, likeness };
    }),
    ({ likeness }) => likeness,
  ).own;
  return {
    ...assembly,
    faces: faces.map((_, i) => faces[slots[i]]),
    layout: layout.map((_, i) => layout[slots[i]]),
  };
}

/** The slots that have another colour if just one orbit is filled in another way that costs little more. */
export function wavering(
  puzzle: Puzzle,
  rawCosts: Costs,
  { layout, faces }: Assembly,
  margin: number,
): number[] {
  const costs = aboveLeast(rawCosts);
  const linked = linkedOrbits(puzzle);
  return looseOrbits(puzzle).flatMap((orbit) => {
    const options = fill(puzzle, orbit, costs, layout, Infinity, margin);
    const differences = options.map(({ fillings }) =>
      orbit.places.flatMap((slots, place) =>
        slots.filter((slot, k) => faces[slot] !== orbit.shown[fillings[place]][k]),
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

/** The cheapest ways to fill an orbit's places with each piece once, by beam search. */
function fill(
  puzzle: Puzzle,
  orbit: Orbit,
  costs: Costs,
  layout: Layout,
  limit: number,
  margin: number,
): Filled[] {
  const { twists } = orbit;
  /** Each look that a place can have, with a bit for each piece that gives it. */
  const looks = new Map<string, { filling: number; pieces: number }>();
  for (const [filling, shown] of orbit.shown.entries()) {
    const look = looks.get(String(shown)) ?? { filling, pieces: 0 };
    looks.set(String(shown), look);
    look.pieces |= 1 << Math.floor(filling / twists);
  }
  const places = orbit.places.map((slots, place) => ({
    place,
    options: Array.from(looks.values(), ({ filling, pieces }) => ({
      filling,
      pieces,
      cost: costOf(costs, layout, slots, orbit.shown[filling]),
    })).sort((a, b) => a.cost - b.cost),
  }));
  // The surest places go first, so that the beam is spent on the doubtful ones.
  const sureness = ({ options }: (typeof places)[number]): number =>
    options[1].cost - 2 * options[0].cost;
  places.sort((a, b) => sureness(b) - sureness(a));
  const isUntwisted = invariantsOf(puzzle).untwisted.includes(orbit);
  let ahead = places.reduce((sum, { options }) => sum + options[0].cost, 0);
  let beam = [{ cost: 0, used: 0, turned: 0, fillings: new Uint8Array(places.length) }];
  for (const { place, options } of places) {
    ahead -= options[0].cost;
    const mustEven = isUntwisted && place === places[places.length - 1].place;
    const next = beam.flatMap((state) =>
      options
        .filter(({ pieces, cost }) => pieces & ~state.used && state.cost + cost + ahead <= limit)
        .filter(({ filling }) => !mustEven || (state.turned + filling) % twists === 0)
        .map((option) => ({ state, option, cost: state.cost + option.cost })),
    );
    beam = next
      .sort((a, b) => a.cost - b.cost)
      .slice(0, places.length > 12 ? BEAM / 3 : BEAM)
      .map(({ state: { used, turned, fillings }, option: { filling, pieces }, cost }) => ({
        cost,
        used: used | (pieces & ~used & -(pieces & ~used)),
        turned: turned + filling,
        fillings: fillings.slice().fill(filling, place, place + 1),
      }));
  }
  const all = beam.map(({ cost, fillings }) => ({
    cost,
    fillings,
    parity: parityOf(orbit, [...fillings]),
  }));
  const least = (parity: number): number =>
    all.find((way) => way.parity === parity)?.cost ?? Infinity;
  return all.filter(({ cost, parity }) => cost <= least(parity) + margin);
}
