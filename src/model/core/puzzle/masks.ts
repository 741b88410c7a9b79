import { markMessages } from '../../messages/en/marks.js';
import { errorOf } from '../../messages/errors.js';
import { requireText } from '../errors/options.js';
import { range } from '../math/numbers.js';
import type { Hold } from './hold.js';
import { pieceAt, slotNamed } from './pieces.js';
import type { Puzzle } from './puzzle.js';

/** How much of its colour a dimmed sticker shows. */
export const DIM = 0.4;

/** Where a sticker lies on a solved puzzle as it is held. */
interface Site {
  /** The position of the sticker's own face, such as `U`. */
  readonly face: string;
  readonly kind: 'centre' | 'edge' | 'corner';
  /** Which layers its piece is in. */
  readonly top: boolean;
  readonly bottom: boolean;
  readonly left: boolean;
  readonly right: boolean;
}

/** How much of a sticker's colour a stage shows: all, none, or `DIM`. */
type StageMask = (site: Site) => boolean | number;

const ANY_PUZZLE: Record<string, StageMask> = {
  cross: ({ kind, top, bottom }) => (kind === 'centre' ? !top : kind === 'edge' && bottom),
  f2l: ({ top }) => !top,
  oll: ({ top, face }) => (top ? face === 'U' : DIM),
  pll: ({ top }) => top || DIM,
  ll: ({ top }) => top,
  coll: ({ top, kind, face }) => (top ? kind === 'corner' || face === 'U' : DIM),
  zbll: ({ top }) => top || DIM,
};

const ROUX: Record<string, StageMask> = {
  fb: ({ top, left }) => !top && left,
  sb: ({ top, left, right }) => !top && (right || (left && DIM)),
  f2b: ({ top, left, right }) => !top && (left || right),
  cmll: ({ top, kind, left, right }) => (top ? kind === 'corner' : (left || right) && DIM),
};

const CUBE: Record<string, StageMask> = {
  ...ANY_PUZZLE,
  eoline: ({ kind, face, top, bottom, left, right }) => {
    if (kind !== 'edge') return kind === 'centre';
    if (bottom && !left && !right) return true;
    // Off the line, an edge shows the sticker that tells whether it is flipped.
    return (top || bottom ? 'UD' : 'FB').includes(face);
  },
  ...ROUX,
};

const stagesOf = ({ shape }: Puzzle): Record<string, StageMask> =>
  shape.kind === 'cube' ? CUBE : ANY_PUZZLE;

/** Every stage that a mask can name. Some are for cubes only. */
export const STAGE_NAMES: readonly string[] = /* @__PURE__ */ Object.keys(CUBE);

/** Whether a mask or a goal names a stage of Roux's method, where slices move the centres and not the blocks. */
export const isRoux = (words?: string): boolean =>
  String(words)
    .toLowerCase()
    .split(/\W/)
    .some((word) => Object.hasOwn(ROUX, word));

/** Words, between spaces and commas. Those in double quotes may hold both. */
export function wordsOf(text: string): string[] {
  requireText(text);
  return text.match(/(?:"[^"]*"|[^\s,])+/g) ?? [];
}

/** The positions of the faces that a slot's piece lies on, beginning with the slot's own. */
const facesAt = (puzzle: Puzzle, slot: number): string[] =>
  pieceAt(puzzle, slot).map((own) => puzzle.shape.faceNames[puzzle.faceOf(own)]);

function siteOf(puzzle: Puzzle, slot: number): Site {
  const faces = facesAt(puzzle, slot);
  const [top, bottom, left, right] = [...'UDLR'].map((face) => faces.includes(face));
  const kind = (['centre', 'edge', 'corner'] as const)[faces.length - 1];
  return { face: faces[0], kind, top, bottom, left, right };
}

/**
 * How much of each slot a word shows, on a solved puzzle as it is held. The word is a stage, a sticker
 * such as `U1`, or a piece such as `UFR`, or `U-F-R` where faces have longer names.
 *
 * @param firstFaceOnly Whether a piece stands only for its sticker on the face that is named first.
 */
export function sharesOf(puzzle: Puzzle, word: string, firstFaceOnly = false): number[] {
  const stages = Object.keys(stagesOf(puzzle));
  const stage = stages.find((name) => name === word.toLowerCase());
  const name = word.toUpperCase();
  const sticker = /^[A-Z]+\d+$/.test(name) ? slotNamed(puzzle, name) : -1;
  const named = name.split(puzzle.shape.kind === 'cube' ? /-?/ : '-');
  const shares = range(puzzle.stickerCount).map((slot) => {
    if (stage) return Number(stagesOf(puzzle)[stage](siteOf(puzzle, slot)));
    const faces = facesAt(puzzle, slot);
    const isPiece = faces.length === named.length && faces.every((face) => named.includes(face));
    return Number(slot === sticker || (isPiece && (!firstFaceOnly || faces[0] === named[0])));
  });
  if (shares.some(Boolean)) return shares;
  throw errorOf(RangeError, markMessages.namesNothing({ word, puzzle: puzzle.name, stages }));
}

/** How much of each sticker a list of stages, pieces and stickers shows. They are named by where they belong in a hold. */
export function readMask(puzzle: Puzzle, text: string, hold: Hold): number[] | undefined {
  const lists = [...new Set(wordsOf(text))].map((word) => sharesOf(puzzle, word));
  const held = puzzle.slotMap(puzzle.solid.invert(hold));
  return lists[0]?.map((_, sticker) => Math.max(...lists.map((shares) => shares[held[sticker]])));
}
