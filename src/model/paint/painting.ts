/** A colour for each sticker as it lies in the net, or `BLANK`. */
export type Colors = readonly number[];

export const BLANK = -1;

/** A reason why a cube can't be solved, and the stickers to look at. */
export interface Fault {
  readonly message: string;
  readonly facelets: readonly number[];
}

/** What follows from the stickers that are painted. */
export interface Inference {
  /** The painted colours, with those that they force. */
  readonly colors: Colors;
  readonly faults: readonly Fault[];
}

/** A real cube on its way in. Its slots are as the cube is held. */
export interface Painting {
  readonly colors: Colors;
  /** The stickers that a scan wasn't sure of, and that haven't been painted since. */
  readonly doubtful: readonly number[];
  /** The sticker that the next typed letter paints. */
  readonly cursor: number;
  /** There once it has been worked out, which takes code that only a page with Paint loads. */
  readonly inference?: Inference;
}

/** The colours that the views show for a painting. */
export const shownColors = ({ colors, inference }: Painting): Colors => inference?.colors ?? colors;
