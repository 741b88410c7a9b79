import { range } from '../../core/math/numbers.js';
import { symbolsOf } from '../../core/puzzle/colors.js';
import type { Hold } from '../../core/puzzle/hold.js';
import { readMask } from '../../core/puzzle/marks.js';
import { isCenter, pieceAt } from '../../core/puzzle/pieces.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { isRoux } from '../../core/puzzle/masks.js';
import { quote } from '../../messages/quote.js';
import { goalOf, oriented, placed, showing, upright } from './goal.js';
import type { Wish } from './goal.js';
import type { Goal } from '../jobs.js';

/** A goal, as it was read. */
export interface Aim {
  readonly goal: Goal;
  /** The slots of a solved puzzle, as held, that it says something about. */
  readonly slots: ReadonlySet<number>;
  /** Whether it is the whole puzzle solved, which it is in any hold. */
  readonly isSolved?: boolean;
  /** For a stage of Roux's method, its first block. That says how the cube lies, and the centres don't. */
  readonly block?: Goal;
}

/** How many stickers the pieces of each kind have. */
const KINDS = new Map([
  ['corners', 3],
  ['edges', 2],
  ['centres', 1],
  ['centers', 1],
]);
const MANNERS = ['placed', 'oriented'];
/** Fewer symbols than this are more likely a misspelt word than a pattern. */
const MIN_PATTERN = 12;

/**
 * Reads words or a pattern.
 *
 * @param hold Says where the colours of a pattern belong.
 * @param ignored The slots of pieces that words leave out.
 */
export function readGoal(
  puzzle: Puzzle,
  text: string,
  hold: Hold,
  ignored: readonly number[] = [],
): Aim {
  const faces = patternOf(puzzle, text, hold);
  if (faces?.length === puzzle.stickerCount) {
    const slots = new Set(range(faces.length).filter((slot) => faces[slot] >= 0));
    return { goal: goalOf(puzzle, [showing(faces)]), slots };
  }
  try {
    return readWords(puzzle, text, new Set(ignored));
  } catch (error) {
    if (!faces || faces.length < MIN_PATTERN) throw error;
    throw new RangeError(
      `A pattern for a ${puzzle.name} has ${puzzle.stickerCount} stickers, and this has ${faces.length}.`,
    );
  }
}

/** For each symbol, the position whose colour it is, or -1 for a dot. Nothing if these aren't colours or faces. */
function patternOf({ shape, solid }: Puzzle, text: string, hold: Hold): number[] | undefined {
  const symbols = symbolsOf(text);
  const colors = range(solid.faces).map((face) => shape.colorLetters[solid.rotateFace(hold, face)]);
  for (const [keys, given] of [
    [colors, symbols.map((symbol) => symbol.toLowerCase())],
    [shape.faceNames, symbols],
  ]) {
    if (given.every((symbol) => symbol === '.' || keys.includes(symbol)))
      return given.map((symbol) => keys.indexOf(symbol));
  }
}

function readWords(puzzle: Puzzle, text: string, ignored: ReadonlySet<number>): Aim {
  const given = text.toLowerCase().match(/[^\s,+]+/g) ?? [];
  // This mask's colours would also hold each edge to its layer.
  const hasLine = puzzle.shape.kind === 'cube' && puzzle.size > 2;
  const words = new Set(
    given.flatMap((word) => (hasLine && word === 'eoline' ? ['df', 'db', 'edges:oriented'] : word)),
  );
  if (!words.size) throw new RangeError('Say what must hold, such as solved or cross.');
  const all = new Set<number>();
  const wishes = Array.from(words, (word): Wish => {
    const [name, manner, ...rest] = word.split(':');
    if (rest.length || (manner !== undefined && !MANNERS.includes(manner)))
      throw new RangeError(`${quote(word)} can only go on with :placed or :oriented.`);
    const slots = new Set(slotsNamed(puzzle, name).filter((slot) => !ignored.has(slot)));
    for (const slot of slots) all.add(slot);
    if (name === 'arrows') return upright([...slots].map((slot) => puzzle.faceOf(slot)));
    if (manner) return (manner === 'placed' ? placed : oriented)(slots);
    return solvedIn(puzzle, slots);
  });
  return {
    goal: goalOf(puzzle, wishes),
    slots: all,
    isSolved: words.has('solved') && !ignored.size,
    block: isRoux(text)
      ? goalOf(puzzle, [solvedIn(puzzle, new Set(slotsNamed(puzzle, 'fb')))])
      : undefined,
  };
}

const solvedIn = (puzzle: Puzzle, slots: ReadonlySet<number>): Wish =>
  showing(range(puzzle.stickerCount).map((slot) => (slots.has(slot) ? puzzle.faceOf(slot) : -1)));

function slotsNamed(puzzle: Puzzle, name: string): number[] {
  const all = range(puzzle.stickerCount);
  if (name === 'solved') return all;
  if (name === 'arrows' || KINDS.has(name)) {
    const slots = all.filter((slot) =>
      name === 'arrows' ? isCenter(puzzle, slot) : pieceAt(puzzle, slot).length === KINDS.get(name),
    );
    if (!slots.length) throw new RangeError(`A ${puzzle.name} has no ${name}.`);
    return slots;
  }
  try {
    const shares = readMask(puzzle, name, 0);
    if (shares) return all.filter((slot) => shares[slot]);
  } catch {
    // A mask's own message knows nothing of the words that only goals have.
  }
  const piece = puzzle.shape.kind === 'cube' ? 'UFR' : 'U-F-R';
  throw new RangeError(
    `${quote(name)} names nothing on a ${puzzle.name}. Use solved, a stage such as cross, f2l, ${puzzle.shape.kind === 'cube' ? 'oll, eoline, fb or cmll' : 'oll or pll'}, corners, edges, centres, arrows, a piece such as ${piece}, or a pattern of colour letters and dots.`,
  );
}
