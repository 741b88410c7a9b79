import { slotName } from '../puzzle/pieces.js';
import { range } from '../math/numbers.js';
import { quote } from '../text/quote.js';
import { ARROWS, CUBE, EDGES, END, parityOf, PLACES } from './cubie.js';
import type { Cubies } from './cubie.js';
import { CENTERS, facesOf, namer, pieceIn, toCubies } from './facelets.js';

export type ProblemKind =
  | 'wrong-length'
  | 'wrong-counts'
  | 'equal-centers'
  | 'impossible-piece'
  | 'duplicate-piece'
  | 'twisted-corner'
  | 'flipped-edge'
  | 'swapped-pair'
  | 'impossible-arrows';

/** One reason why a cube can't be solved. */
export interface Problem {
  readonly kind: ProblemKind;
  /** What is wrong, and what to do. */
  readonly message: string;
  /** The stickers to look at, counted from 0 in facelet order. */
  readonly facelets: number[];
}

/** Clockwise quarter turns of the centres, by their symbols. One that is left out is unturned. */
export type Arrows = Readonly<Record<string, number>>;

/** A cube that can't be solved. */
export class InvalidCubeError extends Error {
  override name = 'InvalidCubeError';
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(({ message }) => message).join(' '));
    this.problems = problems;
  }
}

/** @internal Why a cube, as symbols in facelet order, can't be solved. */
export function problemsOf(symbols: readonly string[], arrows?: Arrows): Problem[] {
  if (symbols.length !== 54) {
    const message = `A cube has 54 stickers, and this has ${symbols.length}. Give nine for each of U R F D L B.`;
    return [{ kind: 'wrong-length', message, facelets: [] }];
  }
  const centers = centerProblems(symbols);
  const misread = [
    ...countProblems(symbols),
    ...(centers.length ? centers : pieceProblems(symbols)),
  ];
  if (misread.length) return misread;
  const cubies = toCubies(facesOf(symbols), arrowTurns(symbols, arrows));
  const problems = assemblyProblems(symbols, cubies);
  return problems.length || !arrows ? problems : arrowProblems(cubies);
}

/** @internal The arrows of U R F D L B. */
export function arrowTurns(symbols: readonly string[], arrows: Arrows = {}): number[] {
  const centers = CENTERS.map((slot) => symbols[slot]);
  if (typeof arrows !== 'object')
    throw new TypeError('Give arrows as turns by centre, such as { U: 1, F: 3 }.');
  const turns = centers.map(() => 0);
  for (const [symbol, count] of Object.entries(arrows)) {
    if (!centers.includes(symbol))
      throw new RangeError(`No centre has the arrow's symbol, ${quote(symbol)}.`);
    if (!Number.isInteger(count))
      throw new RangeError(`An arrow has whole turns, not ${quote(count)}.`);
    turns[centers.indexOf(symbol)] = count & 3;
  }
  return turns;
}

/** @internal Every quarter turn turns one arrow and swaps the corners an odd number of times. */
export function arrowProblems(cubies: Cubies): Problem[] {
  const total = cubies.subarray(ARROWS, END).reduce((sum, turns) => sum + turns);
  if (total % 2 === parityOf(cubies, 0, EDGES)) return [];
  const message =
    "The arrows can't all be restored: one is a quarter turn out. Check them, turn one centre cap by a quarter, or solve without arrows.";
  return [{ kind: 'impossible-arrows', message, facelets: [...CENTERS] }];
}

function countProblems(symbols: readonly string[]): Problem[] {
  const name = namer(symbols);
  const count = (symbol: string): number => symbols.filter((other) => other === symbol).length;
  const wrong = [...new Set(symbols)].filter((symbol) => count(symbol) !== 9);
  if (!wrong.length) return [];
  const counts = wrong.map((symbol) => `${count(symbol)} ${name(symbol)}`).join(', ');
  const isSuspect = (symbol: string): boolean =>
    count(symbol) > 9 || !CENTERS.some((slot) => symbols[slot] === symbol);
  return [
    {
      kind: 'wrong-counts',
      message: `There must be nine stickers of each of six colours, and there are ${counts}. Check those colours.`,
      facelets: range(54).filter((slot) => isSuspect(symbols[slot])),
    },
  ];
}

function centerProblems(symbols: readonly string[]): Problem[] {
  return [...new Set(CENTERS.map((slot) => symbols[slot]))].flatMap((symbol): Problem[] => {
    const facelets = CENTERS.filter((slot) => symbols[slot] === symbol);
    const faces = facelets.map((slot) => CUBE.shape.faceNames[CUBE.faceOf(slot)]).join(' and ');
    const message = `The centres of ${faces} are the same, ${namer(symbols)(symbol)}. Each face needs its own colour.`;
    return facelets.length > 1 ? [{ kind: 'equal-centers', message, facelets }] : [];
  });
}

/** "white-red edge at U6 R2" */
function pieceName(symbols: readonly string[], place: number): string {
  const slots = PLACES[place];
  const colors = slots.map((slot) => namer(symbols)(symbols[slot])).join('-');
  return `${colors} ${place < EDGES ? 'corner' : 'edge'} at ${placeName(place)}`;
}

const placeName = (place: number): string =>
  PLACES[place].map((slot) => slotName(CUBE, slot)).join(' ');

function pieceProblems(symbols: readonly string[]): Problem[] {
  const faces = facesOf(symbols);
  const pieces = PLACES.map((_, place) => pieceIn(faces, place) >> 2);
  return pieces.flatMap((piece, place): Problem[] => {
    if (piece < 0) {
      const axes = new Set(PLACES[place].map((slot) => faces[slot] % 3));
      const isMirrored = axes.size === 3 && !axes.has(-1);
      const why = isMirrored ? ': its colours go round the wrong way' : '';
      const message = `The ${pieceName(symbols, place)} can't exist${why}. Check its stickers.`;
      return [{ kind: 'impossible-piece', message, facelets: [...PLACES[place]] }];
    }
    const places = range(ARROWS).filter((other) => pieces[other] === piece);
    if (places.length < 2 || places[0] !== place) return [];
    const others = places.slice(1).map(placeName).join(' and ');
    const message = `The ${pieceName(symbols, place)} is also at ${others}. Check which is misread.`;
    return [
      { kind: 'duplicate-piece', message, facelets: places.flatMap((other) => PLACES[other]) },
    ];
  });
}

/** Turns can move such a fault to any piece, so the one that is named is a likely one, and will do. */
function assemblyProblems(symbols: readonly string[], cubies: Cubies): Problem[] {
  const problems: Problem[] = [];
  const add = (kind: ProblemKind, fault: string, remedy: string, places: number[]): void => {
    const message = `${fault}, which no turns can mend. If the stickers are right, ${remedy}.`;
    problems.push({ kind, message, facelets: places.flatMap((place) => PLACES[place]) });
  };
  const turnedIn = (places: number[], sides: number): [excess: number, place: number] => {
    const excess = places.reduce((sum, place) => sum + (cubies[place] & 3), 0) % sides;
    const atHome = places.find((place) => cubies[place] === place * 4 + excess);
    return [excess, atHome ?? places.find((place) => (cubies[place] & 3) === excess) ?? places[0]];
  };

  const [twist, corner] = turnedIn(range(EDGES), 3);
  if (twist) {
    const remedy = `twist the ${pieceName(symbols, corner)} ${twist === 1 ? '' : 'counter'}clockwise`;
    add('twisted-corner', 'A corner is twisted', remedy, [corner]);
  }
  const [flip, edge] = turnedIn(range(ARROWS).slice(EDGES), 2);
  if (flip)
    add(
      'flipped-edge',
      'An edge is flipped',
      `take out the ${pieceName(symbols, edge)} and flip it`,
      [edge],
    );
  if (parityOf(cubies, 0, ARROWS)) {
    const home = (place: number): number => cubies[place] >> 2;
    const astray = range(ARROWS).filter((place) => home(place) !== place);
    const first = astray.find((place) => home(home(place)) === place) ?? astray[0];
    const remedy = `swap the ${pieceName(symbols, first)} with the ${pieceName(symbols, home(first))}`;
    add('swapped-pair', 'Two pieces are swapped', remedy, [first, home(first)]);
  }
  return problems;
}
