import { range } from '../core/math/numbers.js';
import { fillingShown, orbitsOf, existsLike } from '../core/puzzle/orbits.js';
import type { Orbit } from '../core/puzzle/orbits.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import { diagnosisMessages } from '../messages/en/diagnosis.js';
import { assemblyProblems } from './assembly-problems.js';
import { labeller, pieceDescriber } from './describe.js';
import type { PieceDescriber } from './describe.js';
import { problem } from './problem.js';
import type { Problem } from './problem.js';
import {
  arrowTurns,
  centersOf,
  facesOf,
  faceSymbols,
  straySlots,
} from '../text/facelets/symbols.js';
import type { Arrows } from '../text/facelets/symbols.js';
import { likeliestHold } from '../core/puzzle/colors.js';
import type { Hold } from '../core/puzzle/hold.js';
import { slotName } from '../core/puzzle/pieces.js';
import { puzzlesWithStickers } from '../text/facelets/shown-puzzle.js';

/** Why a puzzle, as symbols in facelet order, can't be solved. Misread stickers hide any other problem. */
export function problemsOf(puzzle: Puzzle, symbols: readonly string[], arrows?: Arrows): Problem[] {
  const { name, stickerCount, pattern, shape } = puzzle;
  if (symbols.length !== stickerCount) {
    const message = diagnosisMessages.wrongLength({
      puzzle: name,
      found: symbols.length,
      perFace: pattern.count,
      faces: shape.faceNames,
      fitting: puzzlesWithStickers(symbols.length).map((other) => other.name),
    });
    return [problem('wrong-length', message, [])];
  }
  const strays = pattern.center < 0 ? straySlots(puzzle, symbols) : [];
  if (strays.length) {
    const message = diagnosisMessages.straySymbol({
      puzzle: name,
      symbol: symbols[strays[0]],
      sticker: slotName(puzzle, strays[0]),
      letters: [...shape.colorLetters],
      colors: shape.colorNames,
      faces: shape.faceNames,
    });
    return [problem('wrong-counts', message, strays)];
  }
  const counts = countProblems(puzzle, symbols);
  const centers = centerProblems(puzzle, symbols);
  if (centers.length) return [...counts, ...centers];

  const held = facesOf(puzzle, symbols);
  const { hold, faces, fillings } = piecesShown(puzzle, held);
  const describe = pieceDescriber(puzzle, symbols, hold);
  const misread = [...fillings].flatMap(([orbit, filled]) => [
    ...impossiblePieces(puzzle, orbit, filled, faces, describe),
    // A wrong count already marks the centres of its colour.
    ...(counts.length && !orbit.isDistinct ? [] : surplusPieces(puzzle, orbit, filled, describe)),
  ]);
  if (counts.length || misread.length) return [...counts, ...misread];
  return assemblyProblems(
    puzzle,
    fillings,
    describe,
    arrows && arrowTurns(puzzle, symbols, arrows),
  );
}

interface PiecesShown {
  readonly hold: Hold;
  /** The colours in the puzzle's own frame. */
  readonly faces: readonly number[];
  readonly fillings: Map<Orbit, number[]>;
}

/** Fixed centres name the faces, so there the puzzle is in its own frame already. */
function piecesShown(puzzle: Puzzle, held: readonly number[]): PiecesShown {
  const hold = puzzle.pattern.center < 0 ? likeliestHold(puzzle, held) : 0;
  const toHeld = puzzle.slotMap(puzzle.solid.invert(hold));
  const faces = hold ? held.map((_, slot) => held[toHeld[slot]]) : held;
  const fillings = new Map(
    orbitsOf(puzzle)
      .filter(({ isFixed }) => !isFixed)
      .map((orbit) => [orbit, orbit.places.map((_, place) => fillingShown(orbit, place, faces))]),
  );
  return { hold, faces, fillings };
}

function countProblems(puzzle: Puzzle, symbols: readonly string[]): Problem[] {
  const labelOf = labeller(puzzle, symbols);
  const keys = faceSymbols(puzzle, symbols);
  const due = puzzle.pattern.count;
  const counts = new Map<string, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const wrong = [...counts].filter(([, count]) => count !== due);
  if (!wrong.length) return [];
  const isSuspect = (symbol: string): boolean =>
    (counts.get(symbol) ?? 0) > due || !keys.includes(symbol);
  const message = diagnosisMessages.wrongCounts({
    perFace: due,
    colors: keys.length,
    wrong: wrong.map(([symbol, count]) => ({ label: labelOf(symbol), count })),
  });
  const suspects = range(symbols.length).filter((slot) => isSuspect(symbols[slot]));
  return [problem('wrong-counts', message, suspects)];
}

function centerProblems(puzzle: Puzzle, symbols: readonly string[]): Problem[] {
  const centers = centersOf(puzzle);
  return [...new Set(centers.map((slot) => symbols[slot]))].flatMap((symbol): Problem[] => {
    const facelets = centers.filter((slot) => symbols[slot] === symbol);
    if (facelets.length < 2) return [];
    const faces = facelets.map((slot) => puzzle.shape.faceNames[puzzle.faceOf(slot)]);
    const label = labeller(puzzle, symbols)(symbol);
    return [problem('equal-centers', diagnosisMessages.equalCentres({ faces, label }), facelets)];
  });
}

function impossiblePieces(
  puzzle: Puzzle,
  orbit: Orbit,
  fillings: readonly number[],
  faces: readonly number[],
  describe: PieceDescriber,
): Problem[] {
  return orbit.places.flatMap((slots, place): Problem[] => {
    if (fillings[place] >= 0) return [];
    const shown = slots.map((slot) => faces[slot]);
    const piece = describe(orbit, place);
    const facelets = describe.facelets(orbit, [place]);
    const exists = (colors: readonly number[]): boolean =>
      !colors.includes(-1) && existsLike(puzzle, orbit, colors);
    if (orbit.kind === 'edge' && exists(shown))
      return [problem('flipped-edge', diagnosisMessages.flippedEdge({ piece }), facelets)];
    const message = exists(shown)
      ? diagnosisMessages.strandedPiece({ piece })
      : exists(shown.toReversed())
        ? diagnosisMessages.mirroredPiece({ piece })
        : diagnosisMessages.impossiblePiece({ piece });
    return [problem('impossible-piece', message, facelets)];
  });
}

/** Pieces that are there more often than the puzzle has them. */
function surplusPieces(
  puzzle: Puzzle,
  orbit: Orbit,
  fillings: readonly number[],
  describe: PieceDescriber,
): Problem[] {
  const { kind, places, twists, isDistinct } = orbit;
  const pieces = fillings.map((filling) => Math.floor(filling / twists));
  const due = isDistinct ? 1 : places.length / new Set(orbit.shown.map(String)).size;
  return [...new Set(pieces)].flatMap((piece): Problem[] => {
    const [first, ...others] = range(places.length).filter((place) => pieces[place] === piece);
    if (piece < 0 || others.length < due) return [];
    const duplicate = {
      piece: describe(orbit, first),
      others: others.map((place) => describe(orbit, place).slots),
    };
    const isWing = kind === 'edge' && twists === 1 && places.length === puzzle.solid.across.length;
    const message = isDistinct
      ? diagnosisMessages[isWing ? 'duplicateWing' : 'duplicatePiece'](duplicate)
      : diagnosisMessages.surplusCentre({ ...duplicate, due });
    const facelets = describe.facelets(orbit, [first, ...others]);
    return [problem('duplicate-piece', message, facelets)];
  });
}
