import { catalogue } from '../message.js';
import { poseMessages } from './pose.js';
import type { HoldDescription } from '../descriptions.js';
import { colorWord } from './colors.js';

interface Sticker {
  /** Its name, such as `U1`. */
  readonly slot: string;
  readonly color?: string;
}

/** What the views say in the modes of features: the caption, and what a click on a sticker would do. */
export const modeMessages = catalogue('modes', {
  following: (hold: HoldDescription, say) =>
    `Following a solution, ${say(poseMessages.hold(hold))}`,
  ignoring: 'Find: click the pieces to ignore',
  ignore: ({ slot, color = '' }: Sticker) => `${slot}, ${colorWord(color)}: ignore this piece`,
  letMatter: ({ slot, color = '' }: Sticker) => `${slot}, ${colorWord(color)}: let it matter`,
});
