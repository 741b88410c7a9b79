import type { Scheme } from '../../core/puzzle/scheme.js';
import type { Problem, ProblemKind } from '../../diagnosis/problem.js';
import { messageOf } from '../../messages/errors.js';
import type { Message } from '../../messages/message.js';

/** A colour for each sticker as it lies in the net, or `BLANK`. */
export type Colors = readonly number[];

export const BLANK = -1;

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
  /** Two colours that the real puzzle may have the other way round, as that would explain every fault. */
  readonly exchange?: readonly number[];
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
  /** The real colours that its faces' numbers stand for, unless they are the usual ones. */
  readonly scheme?: Scheme;
  /** The face that the face editor stays on, wherever its taps move the cursor. Otherwise it follows the cursor. */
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
