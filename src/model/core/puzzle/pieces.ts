import { range } from '../math/numbers.js';
import { cross, dot } from '../math/vector.js';
import type { Puzzle } from './puzzle.js';
import { errorOf } from '../../messages/errors.js';
import { argumentMessages } from '../../messages/en/arguments.js';

/** Stickers moved by hand: each pair is a slot, and the slot that its sticker goes to. */
export type Transfers = readonly (readonly [from: number, to: number])[];

const piecesOf = new WeakMap<Puzzle, Map<number, number[]>>();

/** The slots of the piece that has this slot, itself first: three, two or one. */
export function pieceAt(puzzle: Puzzle, slot: number): number[] {
  let pieces = piecesOf.get(puzzle);
  if (!pieces) {
    piecesOf.set(puzzle, (pieces = new Map<number, number[]>()));
    for (const [edge, other] of puzzle.solid.across.entries()) {
      // The rows on the two sides of an edge run against each other.
      const facing = puzzle.row(other, 0).reverse();
      for (const [i, own] of puzzle.row(edge, 0).entries()) {
        pieces.set(own, [...(pieces.get(own) ?? [own]), facing[i]]);
      }
    }
  }
  return pieces.get(slot) ?? [slot];
}

export function isCenter({ pattern }: Puzzle, slot: number): boolean {
  return slot % pattern.count === pattern.center;
}

/**
 * The stickers that can lie in the slots of a piece, a list for each rotation of the puzzle. A turn is
 * a rotation of some layers, so turns bring no others. This alone says which pieces exist.
 */
export const waysToFill = (puzzle: Puzzle, slots: readonly number[]): number[][] =>
  puzzle.solid.allRotations.map((rotation) =>
    slots.map((slot) => puzzle.rotateSlot(rotation, slot)),
  );

/** The slots that a sticker can be swapped into: wherever a rotation of the puzzle takes it. */
export function swapTargets(puzzle: Puzzle, slot: number): number[] {
  return isCenter(puzzle, slot) ? [] : waysToFill(puzzle, [slot]).flat();
}

/** Trades two pieces so that the two stickers trade places, or twists a piece that has both. */
export function swap(puzzle: Puzzle, first: number, second: number): Transfers {
  const piece = pieceAt(puzzle, first);
  const way = waysToFill(puzzle, piece).find(([slot]) => slot === second);
  if (!way || first === second || isCenter(puzzle, first)) {
    throw errorOf(RangeError, argumentMessages.impossibleSwap());
  }
  const there = piece.map((slot, i) => [slot, way[i]] as const);
  return piece.includes(second) ? there : [...there, ...there.map(([a, b]) => [b, a] as const)];
}

/** Turns the arrow of a face's centre one step clockwise, and nothing else. */
export function turnedArrow(puzzle: Puzzle, faceName: string): Transfers {
  const { sides } = puzzle.solid;
  const face = puzzle.shape.faceNames.indexOf(faceName);
  if (face < 0 || puzzle.pattern.center < 0) {
    throw errorOf(
      RangeError,
      argumentMessages.unknownCentre({ puzzle: puzzle.name, face: faceName }),
    );
  }
  const first = puzzle.stickerCount + face * sides;
  return range(sides).map((side) => [first + side, first + ((side + 1) % sides)]);
}

/** `U1` is the first sticker of U. */
export function slotName(puzzle: Puzzle, slot: number): string {
  return puzzle.shape.faceNames[puzzle.faceOf(slot)] + ((slot % puzzle.pattern.count) + 1);
}

export function slotNamed({ shape, pattern }: Puzzle, name: string): number {
  const [, faceName, number] = /^([A-Z]+)([1-9]\d*)$/.exec(name) ?? [];
  const face = shape.faceNames.indexOf(faceName);
  if (face < 0 || +number > pattern.count) {
    throw errorOf(RangeError, argumentMessages.unknownSticker({ name, count: pattern.count }));
  }
  return face * pattern.count + +number - 1;
}

/** The slots of a piece from its first on, clockwise as seen from outside. */
export function clockwise(puzzle: Puzzle, piece: readonly number[]): readonly number[] {
  if (piece.length !== 3) return piece;
  const [a, b, c] = piece.map((slot) => puzzle.solid.normals[puzzle.faceOf(slot)]);
  return dot(cross(a, b), c) < 0 ? piece : [piece[0], piece[2], piece[1]];
}
