import { range } from '../../core/math/numbers.js';
import type { Orbit } from '../../core/puzzle/orbits.js';
import { spotCount, twisted } from '../groups/points.js';
import type { Goal, PiecePositions } from '../jobs.js';

/** Three spots of an orbit. What lies at each goes to the next. */
export type Cycle = readonly [number, number, number];

/** The same number for every way to write a cycle. */
export function cycleKey({ twists }: Orbit, a: number, b: number, c: number): number {
  while (a > b || a > c) [a, b, c] = [b, c, a];
  const back = twists - (a % twists);
  return (
    (twisted(a, back, twists) << 16) | (twisted(b, back, twists) << 8) | twisted(c, back, twists)
  );
}

export const cycleOfKey = (key: number): Cycle => [key >> 16, (key >> 8) & 255, key & 255];

/** For each orbit, the pieces that aren't where a goal wants them. */
export const unsolvedPieces = (
  orbits: readonly Orbit[],
  goal: Goal,
  start: PiecePositions,
): number[][] =>
  goal.map((allowed, orbit) =>
    start[orbit].flatMap((spot, piece) =>
      !allowed || allowed[piece * spotCount(orbits[orbit]) + spot] ? [] : piece,
    ),
  );

/**
 * The three-cycles after which a goal holds, and their orbit. Fewer than three pieces may be wrong, where the
 * cycle's other pieces look alike or don't matter.
 */
export function cyclesThatSolve(
  orbits: readonly Orbit[],
  goal: Goal,
  start: PiecePositions,
): { orbit: number; keys: number[] } | undefined {
  const unsolved = unsolvedPieces(orbits, goal, start);
  const index = unsolved.findIndex(({ length }) => length);
  const wrong = unsolved.flat();
  const allowed = goal[index];
  if (
    !allowed ||
    wrong.length > 3 ||
    wrong.length > unsolved[index].length ||
    orbits[index].isFixed
  )
    return;
  const orbit = orbits[index];
  const { twists } = orbit;
  const spots = range(spotCount(orbit));
  const placeOf = (spot: number): number => Math.floor(spot / twists);
  const pieceAt = (spot: number): number =>
    start[index].findIndex((own) => placeOf(own) === placeOf(spot));
  const pieces = spots.map(pieceAt);
  const suits = (from: number, to: number): boolean => {
    const spot = twisted(to, start[index][pieces[from]] - from + twists, twists);
    return pieces[from] !== pieces[to] && !!allowed[pieces[from] * spots.length + spot];
  };
  const a = start[index][wrong[0]];
  const keys = spots
    .filter((b) => suits(a, b))
    .flatMap((b) =>
      spots
        .filter((c) => suits(b, c) && suits(c, a))
        .filter((c) => wrong.every((piece) => [a, b, c].some((spot) => pieces[spot] === piece)))
        .map((c) => cycleKey(orbit, a, b, c)),
    );
  return keys.length ? { orbit: index, keys } : undefined;
}
