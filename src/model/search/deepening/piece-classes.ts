import { best, range } from '../../core/math/numbers.js';
import type { Orbit } from '../../core/puzzle/orbits.js';
import { spotCount, twisted } from '../groups/points.js';
import type { Goal } from '../jobs.js';
import type { OrbitPoints } from '../moves/move-set.js';

/** Pieces that a goal doesn't tell apart, and where they must lie. */
export interface PieceClass extends OrbitPoints {
  /** The search tracks one sticker of each piece: the one that is `shift` steps on from its first. */
  readonly pieces: { readonly piece: number; readonly shift: number }[];
  /** Spots, or places where twist is ignored. */
  readonly targets: readonly number[];
}

/** A goal as classes of pieces. A class whose condition follows from those of the others is left out. */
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
    const placeLists = targets.map(placesOf);
    const keys = placeLists.map(String);
    for (const [owner, ownPlaces] of placeLists.entries()) {
      if (keys.filter((key) => key === keys[owner]).length !== ownPlaces.length) continue;
      for (const [piece, own] of targets.entries()) {
        if (keys[piece] === keys[owner]) continue;
        targets[piece] = own.filter((spot) => !ownPlaces.includes(Math.floor(spot / twists)));
        hasChanged ||= targets[piece].length < own.length;
      }
    }
  }

  const classes = new Map<string, PieceClass>();
  for (const [piece, own] of targets.entries()) {
    const ownPlaces = placesOf(own);
    const ignoresTwist = own.length === ownPlaces.length * twists;
    const shifted = (shift: number): number[] =>
      own.map((spot) => twisted(spot, shift, twists)).sort((a, b) => a - b);
    const shift = ignoresTwist ? 0 : best(range(twists), (steps) => -shifted(steps)[0]);
    const key = String(shifted(shift));
    const pieceClass = classes.get(key) ?? {
      orbit: index,
      ignoresTwist,
      pieces: [],
      targets: ignoresTwist ? ownPlaces : shifted(shift),
    };
    pieceClass.pieces.push({ piece, shift });
    classes.set(key, pieceClass);
  }

  // A class that may lie any way up is implied if the other classes fill every place that it may not take.
  const all = [...classes.values()].sort((a, b) => b.pieces.length - a.pieces.length);
  const placesFor = ({ ignoresTwist, targets }: PieceClass): readonly number[] =>
    ignoresTwist ? targets : placesOf(targets);
  const implied = all.find((pieceClass) => {
    const full = all.filter((other) => placesFor(other).length === other.pieces.length);
    return (
      pieceClass.ignoresTwist &&
      new Set([pieceClass, ...full].flatMap(placesFor)).size === places.length
    );
  });
  return all.filter((pieceClass) => pieceClass !== implied);
}
