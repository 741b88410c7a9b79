import type { Message } from '../../messages/message.js';
import type { Outline } from '../outline/grid.js';
import type { Picture } from '../picture.js';
import type { View } from '../outline/sample.js';

/** A frame that the camera has taken. */
export interface Capture {
  /** Of working size, and never mirrored. */
  readonly picture: Picture;
  /** Where the cube is in it. A frame that was taken by hand may have none. */
  readonly outline?: Outline;
  readonly isByHand: boolean;
}

/**
 * Whether a steady view should be taken. `false` means that it has been seen already, and a message gives
 * another reason.
 */
export type IsWanted = (view: View) => Promise<boolean | Message>;
