import type { Scheme } from '../../core/puzzle/scheme.js';
import type { Problem, ProblemKind } from '../../diagnosis/problem.js';
import { messageOf } from '../../messages/errors.js';
import type { Message } from '../../messages/message.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { schemeOfNames, unlessUsual } from '../../core/puzzle/scheme.js';
import type { Placing } from '../../core/puzzle/placings.js';

/** A brush for each sticker as it lies in the net, or `BLANK`. Brushes are numbered as faces are. */
export type Colors = readonly number[];

export const BLANK = -1;

/** Some colours, each numbered as the face that it belongs to. */
export const placed = (colors: Colors, placing?: Placing): Colors =>
  placing ? colors.map((color) => placing[color] ?? BLANK) : colors;

/** The colour of each of the engine's faces, unless those are the usual ones. */
export function placedScheme(
  puzzle: Puzzle,
  scheme?: Scheme,
  placing?: Placing,
): Scheme | undefined {
  if (!placing) return scheme;
  const brushes = scheme ?? schemeOfNames(puzzle.shape.colorNames);
  return unlessUsual(
    puzzle,
    brushes.map((_, face) => brushes[placing.indexOf(face)]),
  );
}

/** Whether most of a face's stickers have colours. */
export const isBegun = ({ pattern: { count } }: Puzzle, colors: Colors, face: number): boolean =>
  2 * colors.slice(face * count, (face + 1) * count).filter((color) => color !== BLANK).length >
  count;

/** A reason why a cube can't be solved, and the stickers to look at. */
export interface Fault {
  readonly message: Message;
  readonly facelets: readonly number[];
  /** Where it is a problem that the diagnosis found. */
  readonly kind?: ProblemKind;
}

export const faultOf = (problem: Problem): Fault => ({
  message: messageOf(problem),
  facelets: problem.facelets,
  kind: problem.kind,
});

/** Some stickers to compare with the real cube, all on or beside one face. */
export interface StickerQuestion {
  readonly face: number;
  readonly slots: readonly number[];
  /**
   * Where it isn't a plain comparison: the stickers are blank and must be painted, the painting may be a mirror
   * image, or the centres are in doubt and so can't tell how to hold the puzzle.
   */
  readonly kind?: 'hidden' | 'mirror' | 'centres';
  /** Why they are asked about, where no fault says that. */
  readonly reason?: Message;
  /** The smallest change that would make the cube sound, where that is among them. */
  readonly correction?: { readonly answer: Message; readonly colors: Colors };
}

/** What follows from the stickers that are painted. */
export interface Inference {
  /** The painted colours, with those that they force. */
  readonly colors: Colors;
  readonly faults: readonly Fault[];
  /** What to ask next of a whole painting, before it is taken for the real cube. */
  readonly question?: StickerQuestion;
  /** Which face each brush belongs to, where that isn't the face of its own number. */
  readonly placing?: Placing;
  /** Whether what is painted allows no other placing. Until then, a centre that is filled in is a guess. */
  readonly isPlacingShown?: boolean;
  /**
   * For a puzzle with one piece twisted or flipped: a face that shows the ringed piece, and the
   * colours once that is put right.
   */
  readonly mending?: { readonly face: number; readonly colors: Colors };
}

/** What the scan that made a painting leaves to be asked. */
export interface PaintedScan {
  /** The cubes that its pictures may show, the painted one first. */
  readonly cubes: readonly Colors[];
  /** The stickers that are in doubt in any of them. */
  readonly doubts: readonly number[];
  /** The cube that the pictures plainly show, lying as the first of `cubes` does, where that one can't be solved. */
  readonly asSeen?: Colors;
}

/** A real cube on its way in. Its slots are as the cube is held. */
export interface Painting {
  readonly colors: Colors;
  /** The stickers that a scan wasn't sure of, and that haven't been painted since. */
  readonly doubtful: readonly number[];
  /** Those that the user has compared with the cube. */
  readonly confirmed?: readonly number[];
  readonly scan?: PaintedScan;
  /** For each face, the clockwise steps of its arrow, once any has been entered. */
  readonly arrows?: readonly number[];
  /** The colours of its brushes, unless they are the usual ones. */
  readonly scheme?: Scheme;
  /** Whether the user has said that the real puzzle's colours lie as in a mirror. */
  readonly isMirrorScheme?: boolean;
  /**
   * The face that the face editor stays on, wherever its taps move the cursor. Otherwise it follows
   * the questions, or the cursor.
   */
  readonly face?: number;
  /** The sticker that the next typed letter paints. */
  readonly cursor: number;
  /** There while the painting is shown. */
  readonly inference?: Inference;
}

/** The colours that the views show for a painting. */
export const shownColors = ({ colors, inference }: Painting): Colors => inference?.colors ?? colors;

export const isAtFault = (faults: readonly Fault[] = [], slot: number): boolean =>
  faults.some(({ facelets }) => facelets.includes(slot));

/** The question, unless the user is busy with another face. */
export const askedNow = ({ inference, face }: Painting): StickerQuestion | undefined =>
  [undefined, inference?.question?.face].includes(face) || inference?.question?.kind === 'mirror'
    ? inference?.question
    : undefined;
