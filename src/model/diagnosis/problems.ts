import { range } from '../core/math/numbers.js';
import { fillingShown, orbitsOf } from '../core/puzzle/orbits.js';
import type { Orbit } from '../core/puzzle/orbits.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import { assemblyProblems } from './assembly-problems.js';
import { pieceNamer, slotNames } from './piece-words.js';
import type { PieceNamer } from './piece-words.js';
import type { Problem } from './problem.js';
import { arrowTurns, centersOf, facesOf, faceSymbols, namer } from '../text/facelets/symbols.js';
import type { Arrows } from '../text/facelets/symbols.js';

/** Why a puzzle, as symbols in facelet order, can't be solved. Misread stickers hide any other problem. */
export function problemsOf(puzzle: Puzzle, symbols: readonly string[], arrows?: Arrows): Problem[] {
  const { name, stickerCount, pattern, shape } = puzzle;
  if (symbols.length !== stickerCount) {
    const message = `A ${name} has ${stickerCount} stickers, and this has ${symbols.length}. Give ${pattern.count} for each of ${shape.faceNames.join(' ')}.`;
    return [{ kind: 'wrong-length', message, facelets: [] }];
  }
  const counts = countProblems(puzzle, symbols);
  const centers = centerProblems(puzzle, symbols);
  if (centers.length) return [...counts, ...centers];

  const faces = facesOf(puzzle, symbols);
  const pieceName = pieceNamer(puzzle, symbols);
  const fillings = new Map(
    orbitsOf(puzzle)
      .filter(({ isFixed }) => !isFixed)
      .map((orbit) => [orbit, orbit.places.map((_, place) => fillingShown(orbit, place, faces))]),
  );
  const misread = [...fillings].flatMap(([orbit, filled]) => [
    ...impossiblePieces(orbit, filled, faces, pieceName),
    // A wrong count already marks the centres of its colour.
    ...(counts.length && !orbit.isDistinct ? [] : surplusPieces(puzzle, orbit, filled, pieceName)),
  ]);
  if (counts.length || misread.length) return [...counts, ...misread];
  return assemblyProblems(
    puzzle,
    fillings,
    pieceName,
    arrows && arrowTurns(puzzle, symbols, arrows),
  );
}

function countProblems(puzzle: Puzzle, symbols: readonly string[]): Problem[] {
  const name = namer(puzzle, symbols);
  const keys = faceSymbols(puzzle, symbols);
  const due = puzzle.pattern.count;
  const counts = new Map<string, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const wrong = [...counts].filter(([, count]) => count !== due);
  if (!wrong.length) return [];
  const listed = wrong.map(([symbol, count]) => `${count} ${name(symbol)}`).join(', ');
  const isSuspect = (symbol: string): boolean =>
    (counts.get(symbol) ?? 0) > due || !keys.includes(symbol);
  return [
    {
      kind: 'wrong-counts',
      message: `There must be ${due} stickers of each of ${keys.length} colours, and there are ${listed}. Check those colours.`,
      facelets: range(symbols.length).filter((slot) => isSuspect(symbols[slot])),
    },
  ];
}

function centerProblems(puzzle: Puzzle, symbols: readonly string[]): Problem[] {
  const centers = centersOf(puzzle);
  return [...new Set(centers.map((slot) => symbols[slot]))].flatMap((symbol): Problem[] => {
    const facelets = centers.filter((slot) => symbols[slot] === symbol);
    const faces = facelets.map((slot) => puzzle.shape.faceNames[puzzle.faceOf(slot)]).join(' and ');
    const message = `The centres of ${faces} are the same, ${namer(puzzle, symbols)(symbol)}. Each face needs its own colour.`;
    return facelets.length > 1 ? [{ kind: 'equal-centers', message, facelets }] : [];
  });
}

function impossiblePieces(
  orbit: Orbit,
  fillings: readonly number[],
  faces: readonly number[],
  pieceName: PieceNamer,
): Problem[] {
  return orbit.places.flatMap((slots, place): Problem[] => {
    if (fillings[place] >= 0) return [];
    const backwards = String(slots.map((slot) => faces[slot]).reverse());
    const isMirrored = orbit.shown.some((shown) => String(shown) === backwards);
    const why = isMirrored ? ': its colours go round the wrong way' : '';
    const message = `The ${pieceName(orbit, place)} can't exist${why}. Check its stickers.`;
    return [{ kind: 'impossible-piece', message, facelets: [...slots] }];
  });
}

/** Pieces that are there more often than the puzzle has them. */
function surplusPieces(
  puzzle: Puzzle,
  orbit: Orbit,
  fillings: readonly number[],
  pieceName: PieceNamer,
): Problem[] {
  const { kind, places, twists, isDistinct } = orbit;
  const pieces = fillings.map((filling) => Math.floor(filling / twists));
  const due = isDistinct ? 1 : places.length / puzzle.solid.faces;
  return [...new Set(pieces)].flatMap((piece): Problem[] => {
    const [first, ...others] = range(places.length).filter((place) => pieces[place] === piece);
    if (piece < 0 || others.length < due) return [];
    const elsewhere = others.map((place) => slotNames(puzzle, places[place])).join(' and ');
    const advice = !isDistinct
      ? `Only ${due} such centres exist. Check which is misread.`
      : kind === 'edge' && twists === 1
        ? 'Check which is misread, or has its two colours the wrong way round.'
        : 'Check which is misread.';
    const message = `The ${pieceName(orbit, first)} is also at ${elsewhere}. ${advice}`;
    const facelets = [first, ...others].flatMap((place) => places[place]);
    return [{ kind: 'duplicate-piece', message, facelets }];
  });
}
