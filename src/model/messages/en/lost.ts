import { catalogue } from '../message.js';
import type { Message } from '../message.js';
import { counted } from './grammar.js';
import { colorWord } from './colors.js';
import { sayColor } from './pose.js';

export type SlipKind = 'missed' | 'doubled' | 'halved' | 'backwards' | 'face' | 'layer' | 'held';

/** A slip at a turn that has a `number` on screen. Any other is told by how many turns `ago` it was. */
interface ToldSlip {
  readonly kind: SlipKind;
  readonly number?: number;
  readonly ago: number;
}

const WENT: Record<Exclude<SlipKind, 'held'>, string> = {
  missed: 'was left out',
  doubled: 'was made twice',
  halved: 'went only half of the way',
  backwards: 'went the wrong way',
  face: 'was made on another side',
  layer: 'took other layers',
};

function slipWords({ kind, number, ago }: ToldSlip): string {
  if (number)
    return kind === 'held'
      ? `From turn ${number} on, the cube was held another way.`
      : `Turn ${number} ${WENT[kind]}.`;
  if (kind === 'held')
    return `For the last ${ago > 1 ? `${ago} turns` : 'turn'}, the cube was held another way.`;
  return `${ago > 1 ? `${ago} turns ago` : 'Just now'}, a turn ${WENT[kind]}.`;
}

/** I'm lost: a photo, a face to confirm, and what has happened. */
export const lostMessages = catalogue('lost', {
  askPhoto: "Let's find your place",
  howToPhoto: 'Turn nothing more. Take one photo of a corner, so that three sides show.',
  askOtherPhoto: 'One more photo, please',
  howToOtherPhoto: "That wasn't enough to tell. Turn no layer, and show the opposite corner.",
  samePhoto: 'That photo shows the same sides again. Turn no layer, and show the opposite corner.',
  cornerPicture: 'A cube that is seen from a corner',
  useCamera: 'Use camera',
  stopCamera: 'Stop camera',
  choosePhoto: 'Choose a photo',
  enterWhole: 'Enter the whole cube',
  backToSteps: 'Back to the steps',
  backToLesson: 'Back to the lesson',
  looking: 'Looking for your cube…',
  noCube: ({ puzzle }: { puzzle: string }) =>
    `No ${puzzle} was found in that picture. Try another, from nearer or in better light.`,
  otherSize: ({ puzzle }: { puzzle: string }) => `That doesn't look like a ${puzzle}.`,
  notKept: 'The picture was not kept. Please take it again.',

  askFace: 'Does this side match?',
  askOtherFace: 'And does this one?',
  askInstead: 'Then is it like this?',
  findByCentre: ({ color }: { color: string }, say) =>
    `Look at the side with the ${sayColor(color, say)} centre, any way up. Compare every sticker.`,
  findFace: 'Look for a side like this on your cube, any way up. Compare every sticker.',
  facePicture: ({ rows }: { rows: readonly (readonly string[])[] }) =>
    rows.map((row, index) => `Row ${index + 1}: ${row.map(colorWord).join(', ')}.`).join(' '),
  matches: 'It matches',
  doesNotMatch: "It doesn't match",

  found: 'Found it',
  slip: slipWords,
  ahead: ({ count }: { count: number }) =>
    `Your cube is ${counted(count, 'turn')} ahead of the screen.`,
  behind: ({ count }: { count: number }) =>
    `Your cube is ${counted(count, 'turn')} behind the screen.`,
  noSlip: 'Nothing has gone wrong.',
  unexplained: 'A turn or two went another way.',
  noHarm: ({ slips }: { slips: readonly Message[] }, say) =>
    `${slips.map((slip) => say(slip)).join(' ')} That happens to everyone.`,
  holdBy: ({ top, front }: { top: string; front: string }, say) =>
    `Hold it with the ${sayColor(top, say)} centre on top and the ${sayColor(front, say)} one facing you.`,
  holdAsShown: 'Hold it as it is shown.',
  cubePicture: 'Your cube, as it is to be held',
  goOn: 'Go on from here',

  unknown: 'That is more than a slip or two',
  readInstead: 'Your photos can be read as a new cube. Two opposite corners show all of it.',
  readWhole: 'Read the whole cube',
});
