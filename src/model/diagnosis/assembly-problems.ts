import { invariantsOf, parityOf, twistOf } from '../core/puzzle/invariants.js';
import type { Orbit } from '../core/puzzle/orbits.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import type { PieceNamer } from './piece-words.js';
import type { Problem } from './problem.js';
import { centersOf } from '../text/facelets/symbols.js';

/**
 * The problems of a puzzle that has all its pieces, but was put together wrongly. Turns carry such a fault
 * from piece to piece, so pieces are named only where all the others of their orbits are solved.
 */

type Fillings = ReadonlyMap<Orbit, readonly number[]>;

const IF_RIGHT = 'which no turns can mend. If the stickers are right,';

const astray = ({ twists }: Orbit, fillings: readonly number[]): number[] =>
  fillings.flatMap((filling, place) => (filling === place * twists ? [] : place));

/** @param arrows The steps of each face's arrow, if they are to be restored. */
export function assemblyProblems(
  puzzle: Puzzle,
  fillings: Fillings,
  pieceName: PieceNamer,
  arrows?: readonly number[],
): Problem[] {
  const { untwisted, even } = invariantsOf(puzzle);
  const isOdd = (orbits: readonly Orbit[]): boolean =>
    orbits.reduce((sum, orbit) => sum ^ parityOf(orbit, fillings.get(orbit) ?? arrows ?? []), 0) >
    0;
  const hasArrows = (orbits: readonly Orbit[]): boolean => orbits.some(({ isFixed }) => isFixed);
  const problems = [
    ...untwisted.flatMap((orbit) => twistProblems(orbit, fillings.get(orbit) ?? [], pieceName)),
    ...even
      .filter((orbits) => !hasArrows(orbits) && isOdd(orbits))
      .map((orbits) => swapProblem(orbits, fillings, pieceName)),
  ];
  if (problems.length || !arrows || !even.filter(hasArrows).some(isOdd)) return problems;
  return [arrowProblem(puzzle)];
}

export const arrowProblem = (puzzle: Puzzle): Problem => ({
  kind: 'impossible-arrows',
  message:
    "The arrows can't all be restored: one is a quarter turn out, and it could be any of them. Check them, turn one centre cap by a quarter, or solve without arrows.",
  facelets: centersOf(puzzle),
});

function twistProblems(
  orbit: Orbit,
  fillings: readonly number[],
  pieceName: PieceNamer,
): Problem[] {
  const excess = twistOf(orbit, fillings);
  if (!excess) return [];
  const [only, ...others] = astray(orbit, fillings);
  const piece = others.length ? `any one ${orbit.kind}` : `the ${pieceName(orbit, only)}`;
  const doubt = others.length ? ` The stickers can't tell which ${orbit.kind} it was.` : '';
  const facelets = others.length ? orbit.places.flat() : [...orbit.places[only]];
  if (orbit.kind === 'edge') {
    const message = `An edge is flipped, ${IF_RIGHT} take out ${piece} and flip it.${doubt}`;
    return [{ kind: 'flipped-edge', message, facelets }];
  }
  const message = `A corner is twisted, ${IF_RIGHT} twist ${piece} ${excess === 1 ? '' : 'counter'}clockwise.${doubt}`;
  return [{ kind: 'twisted-corner', message, facelets }];
}

function swapProblem(orbits: readonly Orbit[], fillings: Fillings, pieceName: PieceNamer): Problem {
  const moved = orbits.flatMap((orbit) =>
    (fillings.get(orbit) ?? []).flatMap((filling, place) =>
      Math.floor(filling / orbit.twists) === place ? [] : { orbit, place },
    ),
  );
  const fault = `Two pieces are swapped, ${IF_RIGHT} swap`;
  if (moved.length === 2) {
    const [first, second] = moved.map(({ orbit, place }) => pieceName(orbit, place));
    const facelets = moved.flatMap(({ orbit, place }) => orbit.places[place]);
    return { kind: 'swapped-pair', message: `${fault} the ${first} with the ${second}.`, facelets };
  }
  const pairs = orbits.map(
    ({ kind, twists }) => `any two ${kind}s${twists > 1 ? '' : ' of the kind marked'}`,
  );
  return {
    kind: 'swapped-pair',
    message: `${fault} ${pairs.join(', or ')}. The stickers can't tell which two they were.`,
    facelets: orbits.flatMap(({ places }) => places.flat()),
  };
}
