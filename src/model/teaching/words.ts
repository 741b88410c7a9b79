import { describeHold, describeTurn } from '../core/puzzle/describe.js';
import { puzzleMessages } from '../messages/en/puzzle.js';
import { inWords } from '../messages/message.js';
import type { Pose } from '../core/puzzle/hold.js';
import { kindOf } from '../core/puzzle/orbits.js';
import { pieceAt } from '../core/puzzle/pieces.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import type { Turn } from '../core/puzzle/shape.js';

/** Words for someone who knows no notation. A dodecaminx's faces have no plain names, so they keep their own. */

const SIDES = ['top', 'right', 'front', 'bottom', 'left', 'back'];
const FACING = ['up', 'right', 'you', 'down', 'left', 'away'];
/** Top and bottom are named first, and then front and back. */
const RANKS = [0, 2, 1, 0, 2, 1];

const isCube = ({ shape }: Puzzle): boolean => shape.kind === 'cube';
const listed = (words: readonly string[]): string => new Intl.ListFormat('en-GB').format(words);
const sideName = (puzzle: Puzzle, position: number): string =>
  (isCube(puzzle) ? SIDES : puzzle.shape.faceNames)[position];
const colorAt = ({ puzzle, hold }: Pose, position: number): string =>
  puzzle.shape.colorNames[puzzle.solid.rotateFace(hold, position)];

/** The stickers of each piece that has some of these, its top or bottom colour first. */
export function piecesOf(puzzle: Puzzle, stickers: readonly number[]): (readonly number[])[] {
  const rank = (sticker: number): number => RANKS[puzzle.faceOf(sticker)] ?? 0;
  const pieces = new Map(
    stickers.map((sticker) => [Math.min(...pieceAt(puzzle, sticker)), pieceAt(puzzle, sticker)]),
  );
  return Array.from(pieces.values(), (piece) => piece.toSorted((a, b) => rank(a) - rank(b))).sort(
    (a, b) => b.length - a.length,
  );
}

export const colorsOf = (puzzle: Puzzle, piece: readonly number[]): string[] =>
  piece.map((sticker) => puzzle.shape.colorNames[puzzle.faceOf(sticker)]);

const pieceName = (puzzle: Puzzle, piece: readonly number[]): string =>
  `the ${listed(colorsOf(puzzle, piece))} ${kindOf(piece)}`;

const positionsOf = ({ puzzle, hold }: Pose, slots: readonly number[]): number[] =>
  slots.map((slot) => puzzle.solid.rotateFace(puzzle.solid.invert(hold), puzzle.faceOf(slot)));

function placeInWords(pose: Pose, slots: readonly number[]): string {
  const { puzzle } = pose;
  const positions = positionsOf(pose, slots);
  if (!isCube(puzzle))
    return `at ${positions.map((position) => sideName(puzzle, position)).join('-')}`;
  const words = positions.sort((a, b) => RANKS[a] - RANKS[b]).map((position) => SIDES[position]);
  return `at the ${words.join(' ')}`;
}

/** Where the pieces in hand are, and where they belong. */
export function piecesInWords(pose: Pose, inHand: readonly number[]): string {
  const { puzzle, stickers } = pose;
  const sentences = piecesOf(puzzle, inHand).map((piece) => {
    const slots = piece.map((sticker) => stickers.indexOf(sticker));
    const [now, home] = [slots, piece].map((place) => placeInWords(pose, place));
    const [position] = positionsOf(pose, slots);
    const facing = `${colorsOf(puzzle, piece)[0]} ${isCube(puzzle) ? `facing ${FACING[position]}` : `on ${sideName(puzzle, position)}`}`;
    const find = `Find ${pieceName(puzzle, piece)}.`;
    if (slots[0] === piece[0]) return `${find} It is in its place, ${now}.`;
    return now === home
      ? `${find} It is in its place, ${now}, but the wrong way round.`
      : `${find} It is ${now}, with ${facing}, and belongs ${home}.`;
  });
  return sentences.join(' ');
}

/** "yellow on top and green facing you" */
export const holdInPlainWords = ({ puzzle, hold }: Pose): string =>
  inWords(puzzleMessages.hold(describeHold(puzzle, hold)));

/**
 * How to hold a puzzle for a stage. Without fixed centres, a piece that is in its place says so.
 *
 * @param isExact Whether the front matters too.
 */
export function holdingInWords(pose: Pose, anchor: readonly number[], isExact: boolean): string {
  const { puzzle } = pose;
  const [piece] = piecesOf(puzzle, anchor);
  const side = (position: number): string =>
    puzzle.size % 2
      ? `the ${colorAt(pose, position)} centre`
      : `the side that will be ${colorAt(pose, position)}`;
  const front = isExact ? ` and ${side(puzzle.shape.front)} facing you` : '';
  if (!piece) return `This stage needs ${side(0)} on top${front}. The turns show how.`;
  const [position] = positionsOf(pose, piece);
  return `Find ${pieceName(puzzle, piece)}. It counts as being in its place, and the rest is built round it. Hold the cube so that its ${colorsOf(puzzle, piece)[0]} sticker is on the ${sideName(puzzle, position)}.`;
}

/** A turn of the puzzle as it is held, as a sentence. */
export const turnInPlainWords = (puzzle: Puzzle, turn: Turn): string =>
  inWords(puzzleMessages.turnBySide(describeTurn(puzzle, turn)));
