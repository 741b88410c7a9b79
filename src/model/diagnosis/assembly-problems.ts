import { invariantsOf, parityOf, twistOf } from '../core/puzzle/invariants.js';
import type { Orbit } from '../core/puzzle/orbits.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import { diagnosisMessages } from '../messages/en/diagnosis.js';
import type { PieceDescriber } from './describe.js';
import { problem } from './problem.js';
import type { Problem } from './problem.js';
import { centersOf } from '../text/facelets/symbols.js';

/**
 * The problems of a puzzle that has all its pieces, but was put together wrongly. Turns carry such a fault
 * from piece to piece, so pieces are named only where all the others of their orbits are solved.
 */

type Fillings = ReadonlyMap<Orbit, readonly number[]>;

const astray = ({ twists }: Orbit, fillings: readonly number[]): number[] =>
  fillings.flatMap((filling, place) => (filling === place * twists ? [] : place));

/** @param arrows The steps of each face's arrow, if they are to be restored. */
export function assemblyProblems(
  puzzle: Puzzle,
  fillings: Fillings,
  describe: PieceDescriber,
  arrows?: readonly number[],
): Problem[] {
  const { untwisted, even } = invariantsOf(puzzle);
  const isOdd = (orbits: readonly Orbit[]): boolean =>
    orbits.reduce((sum, orbit) => sum ^ parityOf(orbit, fillings.get(orbit) ?? arrows ?? []), 0) >
    0;
  const hasArrows = (orbits: readonly Orbit[]): boolean => orbits.some(({ isFixed }) => isFixed);
  const problems = [
    ...untwisted.flatMap((orbit) => twistProblems(orbit, fillings.get(orbit) ?? [], describe)),
    ...even
      .filter((orbits) => !hasArrows(orbits) && isOdd(orbits))
      .map((orbits) => swapProblem(orbits, fillings, describe)),
  ];
  if (problems.length || !arrows || !even.filter(hasArrows).some(isOdd)) return problems;
  return [arrowProblem(puzzle)];
}

export const arrowProblem = (puzzle: Puzzle): Problem =>
  problem('impossible-arrows', diagnosisMessages.impossibleArrows(), centersOf(puzzle));

function twistProblems(
  orbit: Orbit,
  fillings: readonly number[],
  describe: PieceDescriber,
): Problem[] {
  const excess = twistOf(orbit, fillings);
  if (!excess) return [];
  const [only, ...others] = astray(orbit, fillings);
  const piece = others.length ? undefined : describe(orbit, only);
  const facelets = piece ? [...orbit.places[only]] : orbit.places.flat();
  if (orbit.kind === 'edge') {
    const message = piece
      ? diagnosisMessages.flippedEdge({ piece })
      : diagnosisMessages.someEdgeFlipped();
    return [problem('flipped-edge', message, facelets)];
  }
  const amount = excess === 1 ? 1 : -1;
  const message = piece
    ? diagnosisMessages.twistedCorner({ piece, amount })
    : diagnosisMessages.someCornerTwisted({ amount });
  return [problem('twisted-corner', message, facelets)];
}

function swapProblem(
  orbits: readonly Orbit[],
  fillings: Fillings,
  describe: PieceDescriber,
): Problem {
  const moved = orbits.flatMap((orbit) =>
    (fillings.get(orbit) ?? []).flatMap((filling, place) =>
      Math.floor(filling / orbit.twists) === place ? [] : { orbit, place },
    ),
  );
  if (moved.length === 2) {
    const [first, second] = moved.map(({ orbit, place }) => describe(orbit, place));
    const facelets = moved.flatMap(({ orbit, place }) => orbit.places[place]);
    return problem('swapped-pair', diagnosisMessages.swappedPair({ first, second }), facelets);
  }
  const choices = orbits.map(({ kind, twists }) => ({ kind, isMarked: twists === 1 }));
  const facelets = orbits.flatMap(({ places }) => places.flat());
  return problem('swapped-pair', diagnosisMessages.somePairSwapped({ choices }), facelets);
}
