import { best, range } from '../../core/math/numbers.js';
import type { Orbit } from '../../core/puzzle/orbits.js';
import type { Goal } from '../jobs.js';
import type { OrbitPoints } from '../moves/move-set.js';
import { spotCount, twisted } from '../groups/points.js';

/** Pieces that a goal doesn't tell apart, and where they must lie. */
export interface PieceClass extends OrbitPoints {
  /** Each is followed by the sticker that is `shift` steps on from its first. */
  readonly pieces: { readonly piece: number; readonly shift: number }[];
  /** Spots, or places where twist is ignored. */
  readonly targets: readonly number[];
}

/** A goal as few demands as say all of it. What follows from the others is left out. */
export const pieceClassesOf = (orbits: readonly Orbit[], goal: Goal): PieceClass[] =>
  goal.flatMap((allowed, orbit) => (allowed ? classesInOrbit(orbits[orbit], orbit, allowed) : []));

function classesInOrbit(orbit: Orbit, index: number, allowed: Uint8Array): PieceClass[] {
  const { twists, places } = orbit;
  const spots = spotCount(orbit);
  const placesOf = (targets: readonly number[]): number[] => [
    ...new Set(targets.map((spot) => Math.floor(spot / twists))),
  ];
  const targets = places.map((_, piece) =>
    range(spots).filter((spot) => allowed[piece * spots + spot]),
  );

  // Where n pieces have the same n places, no other piece can go there.
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    const rooms = targets.map(placesOf);
    const keys = rooms.map(String);
    for (const [owner, room] of rooms.entries()) {
      if (keys.filter((key) => key === keys[owner]).length !== room.length) continue;
      for (const [piece, own] of targets.entries()) {
        if (keys[piece] === keys[owner]) continue;
        targets[piece] = own.filter((spot) => !room.includes(Math.floor(spot / twists)));
        hasChanged ||= targets[piece].length < own.length;
      }
    }
  }

  const classes = new Map<string, PieceClass>();
  for (const [piece, own] of targets.entries()) {
    const room = placesOf(own);
    const ignoresTwist = own.length === room.length * twists;
    const shifted = (shift: number): number[] =>
      own.map((spot) => twisted(spot, shift, twists)).sort((a, b) => a - b);
    const shift = ignoresTwist ? 0 : best(range(twists), (steps) => -shifted(steps)[0]);
    const key = String(shifted(shift));
    const pieceClass = classes.get(key) ?? {
      orbit: index,
      ignoresTwist,
      pieces: [],
      targets: ignoresTwist ? room : shifted(shift),
    };
    pieceClass.pieces.push({ piece, shift });
    classes.set(key, pieceClass);
  }

  const all = [...classes.values()].sort((a, b) => b.pieces.length - a.pieces.length);
  const roomOf = ({ ignoresTwist, targets }: PieceClass): readonly number[] =>
    ignoresTwist ? targets : placesOf(targets);
  const implied = all.find((pieceClass) => {
    const full = all.filter((other) => roomOf(other).length === other.pieces.length);
    return (
      pieceClass.ignoresTwist &&
      new Set([pieceClass, ...full].flatMap(roomOf)).size === places.length
    );
  });
  return all.filter((pieceClass) => pieceClass !== implied);
}
