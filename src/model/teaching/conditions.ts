import { readMask } from '../core/puzzle/masks.js';
import type { Pose } from '../core/puzzle/hold.js';
import { slotNamed } from '../core/puzzle/pieces.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import type { Condition } from './method.js';
import { methodMessages } from '../messages/en/method.js';
import { errorOf } from '../messages/errors.js';

const stickerAt = ({ puzzle, stickers, hold }: Pose, slot: number): number =>
  stickers[puzzle.slotMap(hold)[slot]];

/** The colour that a word means: a colour's letter, the colour that belongs on a face, or that of a sticker. */
function readColor(puzzle: Puzzle, word: string): (pose: Pose) => number {
  const { shape, solid } = puzzle;
  const [color, position] = [shape.colorLetters.indexOf(word), shape.faceNames.indexOf(word)];
  if (position >= 0) return ({ hold }) => solid.rotateFace(hold, position);
  if (color >= 0 && word.length === 1) return () => color;
  const slot = slotNamed(puzzle, word);
  return (pose) => puzzle.faceOf(stickerAt(pose, slot));
}

/** Reads one word of `#! when`. */
export function readCondition(puzzle: Puzzle, word: string): Condition {
  if (word === 'always') return () => true;
  if (/^at:./.test(word)) {
    const slots = (readMask(puzzle, word.slice(3), 0) ?? []).flatMap((share, slot) =>
      share ? slot : [],
    );
    return (pose, inHand) => slots.some((slot) => inHand.includes(stickerAt(pose, slot)));
  }
  const [, left, not, right] = /^(\w+)(!?)=(\w+)$/.exec(word) ?? [];
  if (!left) throw errorOf(RangeError, methodMessages.noCondition({ text: word }));
  const [first, second] = [left, right].map((side) => readColor(puzzle, side));
  return (pose) => (first(pose) === second(pose)) === !not;
}
