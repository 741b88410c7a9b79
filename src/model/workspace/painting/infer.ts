import { range } from '../../core/math/numbers.js';
import type { Hold } from '../../core/puzzle/hold.js';
import { orbitsOf } from '../../core/puzzle/orbits.js';
import type { Orbit } from '../../core/puzzle/orbits.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { slotName } from '../../core/puzzle/pieces.js';
import { problemsOf } from '../../diagnosis/problems.js';
import { paintingMessages } from '../../messages/en/painting.js';
import { centersOf } from '../../text/facelets/symbols.js';
import { kindsOf, narrowed } from './narrow.js';
import type { Fits } from './narrow.js';
import { BLANK, faultOf } from './painting.js';
import type { Colors, Fault, Inference } from './painting.js';
import { printColors } from './read.js';

/** On a larger puzzle, it takes too long to try each sticker as the cause of a contradiction. */
const MAX_TRIED = 150;

/** The hold whose centres are those that are painted, the `usual` one if it can be. */
export const holdOf = (puzzle: Puzzle, given: Colors, usual: Hold): Hold | undefined =>
  [usual, ...puzzle.solid.allRotations].find((hold) =>
    centersOf(puzzle).every((slot, face) =>
      [BLANK, puzzle.solid.rotateFace(hold, face)].includes(given[slot]),
    ),
  );

/** What follows from a painting. Centres that it leaves open are those of the `usual` hold, if they can be. */
export function infer(puzzle: Puzzle, given: Colors, usual: Hold): Inference {
  const { solid, shape } = puzzle;
  const colors = [...given];
  const centers = centersOf(puzzle);
  const hold = holdOf(puzzle, given, usual);
  if (hold !== undefined)
    centers.forEach((slot, face) => (colors[slot] = solid.rotateFace(hold, face)));

  // Pieces are judged in the puzzle's own frame. Without a hold, they can still be judged one by one.
  const toHeld = puzzle.slotMap(solid.invert(hold ?? 0));
  const placesOf = (orbit: Orbit): number[][] =>
    orbit.places.map((slots) => slots.map((slot) => toHeld[slot]));
  const fitsFor = (painted: Colors): Map<Orbit, Fits> =>
    new Map(
      orbitsOf(puzzle)
        .filter(({ isFixed }) => !isFixed)
        .map((orbit) => [
          orbit,
          placesOf(orbit).map((slots) =>
            range(orbit.shown.length).filter((filling) =>
              slots.every(
                (slot, i) => painted[slot] === BLANK || painted[slot] === orbit.shown[filling][i],
              ),
            ),
          ),
        ]),
    );
  const fits = fitsFor(given);
  const faults = [...fits].flatMap(([orbit, own]) =>
    pieceFaults(puzzle, orbit, given, own, placesOf(orbit)),
  );
  if (hold === undefined) {
    const [top, front, right] = ['U', 'F', 'R'].map(
      (name) => shape.colorNames[shape.faceNames.indexOf(name)],
    );
    const message = paintingMessages.unusualCentres({ top, front, right });
    faults.unshift({ message, facelets: centers.filter((slot) => given[slot] !== BLANK) });
  }
  const solvable = faults.length ? undefined : narrowed(puzzle, fits);
  for (const [orbit, own] of solvable ?? fits) {
    placesOf(orbit).forEach((slots, place) =>
      slots.forEach((slot, i) => {
        const options = new Set(own[place].map((filling) => orbit.shown[filling][i]));
        if (options.size === 1) [colors[slot]] = options;
      }),
    );
  }
  if (faults.length || solvable) return { colors, faults };
  if (!colors.includes(BLANK))
    return { colors, faults: problemsOf(puzzle, [...printColors(puzzle, colors)]).map(faultOf) };

  const excess = range(solid.faces).filter(
    (color) => colors.filter((other) => other === color).length > puzzle.pattern.count,
  );
  const isSuspect = (slot: number): boolean =>
    excess.length
      ? excess.includes(given[slot])
      : given[slot] !== BLANK &&
        given.length <= MAX_TRIED &&
        !!narrowed(puzzle, fitsFor(given.with(slot, BLANK)));
  const facelets = range(given.length).filter(isSuspect);
  const noSuchCube = facelets.length
    ? paintingMessages.noSuchCubeRinged
    : paintingMessages.noSuchCube;
  const message = excess.length
    ? paintingMessages.tooMuch({ colors: excess.map((color) => shape.colorNames[color]) })
    : noSuchCube();
  return { colors, faults: [{ message, facelets }] };
}

function pieceFaults(
  puzzle: Puzzle,
  orbit: Orbit,
  given: Colors,
  fits: Fits,
  places: number[][],
): Fault[] {
  if (!orbit.isDistinct) return [];
  const kinds = kindsOf(orbit);
  const painted = (place: number): number[] =>
    places[place].filter((slot) => given[slot] !== BLANK);
  const namesAt = (place: number): string[] => painted(place).map((slot) => slotName(puzzle, slot));
  const only = fits.map((fillings) => (fillings.length === 1 ? kinds[fillings[0]] : NaN));
  return fits.flatMap((fillings, place) => {
    const first = only.indexOf(only[place]);
    if (fillings.length && (first < 0 || first === place)) return [];
    const piece = {
      kind: orbit.kind,
      labels: painted(place).map((slot) => ({ color: puzzle.shape.colorNames[given[slot]] })),
      slots: namesAt(place),
    };
    return fillings.length
      ? {
          message: paintingMessages.duplicatePiece({ piece, other: namesAt(first) }),
          facelets: [place, first].flatMap(painted),
        }
      : { message: paintingMessages.impossiblePiece({ piece }), facelets: painted(place) };
  });
}
