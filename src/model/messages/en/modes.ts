import { catalogue } from '../message.js';
import { poseMessages } from './pose.js';
import type { HoldDescription } from '../descriptions.js';

interface Sticker {
  /** Its name, such as `U1`. */
  readonly slot: string;
  readonly color?: string;
}

const NOTES = { plain: '', unsure: ' (unsure)', filledIn: ' (filled in)' };

/** What the views say in the modes of features: the caption, and what a click on a sticker would do. */
export const modeMessages = catalogue('modes', {
  paintSwitch: 'Paint',
  painting: 'Paint: click, drag or type',
  paintingKept: 'Your painting is kept under Paint',
  paint: ({
    slot,
    color = 'blank',
    note,
    brush,
  }: Sticker & { note: keyof typeof NOTES; brush?: string }) =>
    `${slot}, ${color}${NOTES[note]}: ${brush ? `paint it ${brush}` : 'rub it out'}`,
  following: (hold: HoldDescription, say) =>
    `Following a solution, ${say(poseMessages.hold(hold))}`,
  ignoring: 'Find: click the pieces to ignore',
  ignore: ({ slot, color }: Sticker) => `${slot}, ${color}: ignore this piece`,
  letMatter: ({ slot, color }: Sticker) => `${slot}, ${color}: let it matter`,
});
