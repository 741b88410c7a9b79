import { range } from '../math/numbers.js';
import { ARROWS, CUBE, EDGES, parityOf, PLACES } from '../solver/cubie.js';
import { FILLINGS, toFaces } from '../solver/facelets.js';

/** For each slot of the cube, the sample that shows it. Samples come nine to a picture. */
export type Layout = readonly number[];

/** A solvable cube that the pictures may show. */
export interface Assembly {
  readonly cost: number;
  readonly layout: Layout;
  /** The colour in each slot. */
  readonly faces: readonly number[];
}

type Costs = readonly (readonly number[])[];

const LAYOUTS = 40;
const BEAM = 60;

/** For each number of quarter turns, the cell of a picture that shows each sticker of its face. */
export const TURNED = range(4).map((turns) =>
  range(9).map((cell) => range(turns).reduce((at) => CUBE.pattern.spin(at), cell)),
);

/** The cheapest solvable cubes, up to `margin` dearer than the first, from any order and rotation. */
export function assemble(rawCosts: Costs, margin: number, limit = Infinity): Assembly[] {
  const costs = rawCosts.map((row) => row.map((cost) => cost - Math.min(...row)));
  const found = new Map<string, Assembly>();
  for (const { layout, bound } of likelyLayouts(costs, () => limit)) {
    if (bound > limit) break;
    const centers = range(6).reduce((sum, face) => sum + costs[layout[9 * face + 4]][face], 0);
    const corners = fill(costs, layout, 0, EDGES, limit - centers);
    const edges = fill(
      costs,
      layout,
      EDGES,
      ARROWS,
      limit - centers - (corners[0]?.cost ?? Infinity),
    );
    for (const some of corners) {
      for (const others of edges) {
        const cost = centers + some.cost + others.cost;
        if (cost > limit) break;
        if (some.parity !== others.parity) continue;
        limit = Math.min(limit, cost + margin);
        const faces = toFaces(
          Uint8Array.of(...some.cubies.subarray(0, EDGES), ...others.cubies.subarray(EDGES)),
        );
        const key = faces.join('');
        if (cost < (found.get(key)?.cost ?? Infinity)) found.set(key, { cost, layout, faces });
      }
    }
  }
  return [...found.values()].filter(({ cost }) => cost <= limit).sort((a, b) => a.cost - b.cost);
}

function fillingCost(
  costs: Costs,
  layout: Layout,
  place: number,
  shown: readonly number[],
): number {
  const slots = PLACES[place];
  let cost = 0;
  for (let i = 0; i < slots.length; i++) cost += costs[layout[slots[i]]][shown[i]];
  return cost;
}

/**
 * Puts a picture on each face in turn, each way round, by branch and bound. The bound lets each place
 * take the piece that suits it best, whether or not another has taken it. It yields the cheapest first,
 * and looks further only while the caller's limit asks for that.
 */
function* likelyLayouts(
  costs: Costs,
  limit: () => number,
): Generator<{ layout: Layout; bound: number }> {
  const completedBy = range(6).map((face) =>
    range(ARROWS).filter((place) => CUBE.faceOf(Math.max(...PLACES[place])) === face),
  );
  const rotations = range(6).map((picture) =>
    distinctRotations(costs.slice(9 * picture, 9 * picture + 9)),
  );
  const known = new Float32Array(55 ** 3).fill(-1);
  const layout = range(54);
  const cheapest = (place: number): number => {
    let key = 0;
    for (const slot of PLACES[place]) key = key * 55 + layout[slot] + 1;
    if (known[key] < 0)
      known[key] = Math.min(
        ...FILLINGS[place].map(({ shown }) => fillingCost(costs, layout, place, shown)),
      );
    return known[key];
  };
  const centerCost = (picture: number, face: number): number => costs[9 * picture + 4][face];
  /** For each set of pictures, the least that their centres cost on the last faces. */
  const centers = [0];
  for (let left = 1; left < 64; left++) {
    const pictures = range(6).filter((picture) => left & (1 << picture));
    centers[left] = Math.min(
      ...pictures.map(
        (picture) => centerCost(picture, 6 - pictures.length) + centers[left ^ (1 << picture)],
      ),
    );
  }
  const kept: { layout: Layout; bound: number }[] = [];
  let reach = 0;
  const extend = (face: number, left: number, bound: number): void => {
    if (!left) {
      kept.push({ layout: [...layout], bound });
      kept.sort((a, b) => a.bound - b.bound).splice(LAYOUTS);
      reach = kept[LAYOUTS - 1]?.bound ?? reach;
    }
    for (let picture = 0; picture < 6; picture++) {
      if (!(left & (1 << picture))) continue;
      const rest = left ^ (1 << picture);
      const placed = bound + centerCost(picture, face);
      for (const cells of rotations[picture]) {
        if (placed + centers[rest] >= reach) break;
        for (let i = 0; i < 9; i++) layout[9 * face + i] = 9 * picture + cells[i];
        let cost = placed;
        for (const place of completedBy[face]) cost += cheapest(place);
        if (cost + centers[rest] < reach) extend(face + 1, rest, cost);
      }
    }
  };
  for (let done = 0; done <= limit() && kept.length < LAYOUTS; done = reach) {
    reach = Math.min(done + 16, limit() + 0.01);
    kept.length = 0;
    extend(0, 63, 0);
    yield* kept.filter(({ bound }) => bound >= done);
  }
}

/** A face that plainly looks the same when turned would crowd out the layouts that differ. */
function distinctRotations(costs: Costs): number[][] {
  const plain = costs.map((row) =>
    row.filter((cost) => cost < 2).length > 1 ? NaN : row.indexOf(0),
  );
  const period = [1, 2].find((turns) =>
    TURNED[turns].every((cell, i) => i === 4 || plain[cell] === plain[i]),
  );
  return TURNED.slice(0, period);
}

/** The cheapest ways to fill the corners' or the edges' places with each piece once, by beam search. */
function fill(
  costs: Costs,
  layout: Layout,
  from: number,
  to: number,
  limit: number,
): { cost: number; cubies: Uint8Array; parity: number }[] {
  const places = range(to)
    .slice(from)
    .map((place) => ({
      place,
      options: FILLINGS[place]
        .map(({ value, shown }) => ({ value, cost: fillingCost(costs, layout, place, shown) }))
        .sort((a, b) => a.cost - b.cost),
    }));
  // The surest places go first, so that the beam is spent on the doubtful ones.
  const sureness = ({ options }: (typeof places)[number]): number =>
    options[1].cost - 2 * options[0].cost;
  places.sort((a, b) => sureness(b) - sureness(a));
  let ahead = places.reduce((sum, { options }) => sum + options[0].cost, 0);
  let beam = [{ cost: 0, used: 0, turned: 0, cubies: new Uint8Array(ARROWS) }];
  for (const { place, options } of places) {
    ahead -= options[0].cost;
    const isLast = place === places[places.length - 1].place;
    const next = beam.flatMap((state) =>
      options
        .filter(
          ({ value, cost }) =>
            !(state.used & (1 << (value >> 2))) && state.cost + cost + ahead <= limit,
        )
        .filter(({ value }) => !isLast || (state.turned + (value & 3)) % PLACES[place].length === 0)
        .map(({ value, cost }) => ({ state, value, cost: state.cost + cost })),
    );
    beam = next
      .sort((a, b) => a.cost - b.cost)
      .slice(0, BEAM)
      .map(({ state: { used, turned, cubies }, value, cost }) => ({
        cost,
        used: used | (1 << (value >> 2)),
        turned: turned + (value & 3),
        cubies: cubies.slice().fill(value, place, place + 1),
      }));
  }
  return beam.map(({ cost, cubies }) => ({ cost, cubies, parity: parityOf(cubies, from, to) }));
}
