import { range } from '../core/math/numbers.js';
import { orbitsOf } from '../core/puzzle/orbits.js';
import type { Orbit } from '../core/puzzle/orbits.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import { turnedCells } from './turned.js';

/** For each slot of the cube, the sample that shows it. Samples come picture by picture. */
export type Layout = readonly number[];

/** For each sample, the cost of each colour. */
export type Costs = readonly (readonly number[])[];

const LAYOUTS = 40;

export function costOf(
  costs: Costs,
  layout: Layout,
  slots: readonly number[],
  shown: readonly number[],
): number {
  let cost = 0;
  for (let i = 0; i < slots.length; i++) cost += costs[layout[slots[i]]][shown[i]];
  return cost;
}

/** The pieces where some faces meet, and their cost for each way to lay pictures on those faces. */
interface Seam {
  readonly faces: readonly number[];
  readonly places: { orbit: Orbit; slots: readonly number[] }[];
  readonly known: Float32Array;
}

function seamsOf(puzzle: Puzzle): Seam[] {
  const seams = new Map<string, Seam>();
  for (const orbit of orbitsOf(puzzle).filter(({ kind }) => kind === 'corner' || kind === 'edge')) {
    for (const slots of orbit.places) {
      const faces = slots.map((slot) => puzzle.faceOf(slot)).sort();
      const seam = seams.get(String(faces)) ?? {
        faces,
        places: [],
        known: new Float32Array(24 ** faces.length).fill(-1),
      };
      seams.set(String(faces), seam);
      seam.places.push({ orbit, slots });
    }
  }
  return [...seams.values()];
}

/**
 * Puts a picture on each face in turn, each way round, by branch and bound. The bound lets each place
 * take the piece that suits it best, whether or not another has taken it. It yields the cheapest first,
 * and looks further only while the caller's limit asks for that. An even size has no centres to say which
 * face is which, so its first picture is the top.
 */
export function* likelyLayouts(
  puzzle: Puzzle,
  costs: Costs,
  limit: () => number,
): Generator<{ layout: Layout; bound: number }> {
  const { count: area, center } = puzzle.pattern;
  const seams = seamsOf(puzzle);
  const completedBy = range(6).map((face) => seams.filter(({ faces }) => faces.at(-1) === face));
  const turned = turnedCells(area);
  const periods = range(6).map((picture) =>
    periodOf(costs.slice(area * picture, area * (picture + 1)), turned),
  );
  /** For each face, its picture times 4, and how that is turned. */
  const laid = range(6);
  const sampleAt = (slot: number): number => {
    const face = puzzle.faceOf(slot);
    return area * (laid[face] >> 2) + turned[laid[face] & 3][slot - area * face];
  };
  const cheapest = ({ faces, places, known }: Seam): number => {
    let key = 0;
    for (const face of faces) key = key * 24 + laid[face];
    if (known[key] >= 0) return known[key];
    let sum = 0;
    for (const { orbit, slots } of places) {
      const samples = slots.map(sampleAt);
      const own = range(slots.length);
      sum += orbit.shown.reduce(
        (least, shown) => Math.min(least, costOf(costs, samples, own, shown)),
        Infinity,
      );
    }
    known[key] = sum;
    return known[key];
  };
  const centerCost = (picture: number, face: number): number =>
    center >= 0 ? costs[area * picture + center][face] : !picture === !face ? 0 : Infinity;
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
  if (center < 0) periods[0] = 1;

  const kept: { layout: Layout; bound: number }[] = [];
  let reach = 0;
  const extend = (face: number, left: number, bound: number): void => {
    if (!left) {
      kept.push({ layout: range(puzzle.stickerCount).map(sampleAt), bound });
      kept.sort((a, b) => a.bound - b.bound).splice(LAYOUTS);
      reach = kept[LAYOUTS - 1]?.bound ?? reach;
    }
    for (let picture = 0; picture < 6; picture++) {
      if (!(left & (1 << picture))) continue;
      const rest = left ^ (1 << picture);
      const placed = bound + centerCost(picture, face);
      for (let turns = 0; turns < periods[picture] && placed + centers[rest] < reach; turns++) {
        laid[face] = 4 * picture + turns;
        let cost = placed;
        for (const seam of completedBy[face]) cost += cheapest(seam);
        if (cost + centers[rest] < reach) extend(face + 1, rest, cost);
      }
    }
  };
  for (let done = 0; done <= limit() && kept.length < LAYOUTS; done = reach) {
    reach = Math.min(done + Math.max(16, done / 2), limit() + 0.01);
    kept.length = 0;
    extend(0, 63, 0);
    yield* kept.filter(({ bound }) => bound >= done);
  }
}

/** After how many quarter turns a face plainly looks the same. Those ways would crowd out the layouts that differ. */
function periodOf(costs: Costs, turned: readonly number[][]): number {
  const plain = costs.map((row) =>
    row.filter((cost) => cost < 2).length > 1 ? NaN : row.indexOf(0),
  );
  return (
    [1, 2].find((turns) =>
      turned[turns].every((cell, i) => cell === i || plain[cell] === plain[i]),
    ) ?? 4
  );
}
