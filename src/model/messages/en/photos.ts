import { catalogue } from '../message.js';
import type { Message } from '../message.js';
import { all, counted } from './grammar.js';
import { colorWord } from './colors.js';

/** Pictures are numbered from 1. */
type Numbered = { readonly number: number };
/** A file's name. */
type Named = { readonly name: string };

/** Where the positions U, R, F, D, L and B lie in a picture of a face, and of the corner between F and R. */
const BESIDE_FACE = [
  'on top',
  'on the right',
  'in front',
  'underneath',
  'on the left',
  'at the back',
];
const BESIDE_CORNER = [
  'on top',
  'on the right',
  'on the left',
  'underneath',
  'at the back left',
  'at the back right',
];

/** Taking in photos of a cube, from files or the camera. */
export const photoMessages = catalogue('photos', {
  // What came of a file or a frame
  unreadable: ({ name }: Named) =>
    `${name} isn't a picture that this browser can read. Use JPEG or PNG.`,
  tooLarge: ({
    name,
    width,
    height,
    limit,
  }: Named & Record<'width' | 'height' | 'limit', number>) =>
    `${name} is ${width}×${height}, over the limit of ${limit} megapixels.`,
  notRead: ({ name, cause }: Named & { cause: Message }, say) =>
    `${name} was not read. ${say(cause)}`,
  fileNotKept: ({ name }: Named) => `${name} was not kept through the reload. Choose it again.`,
  frameNotKept: 'The last picture was not kept through the reload. Take it again.',
  pixelsGone: ({ number }: Numbered) =>
    `Picture ${number} is no longer on this device, so its grid can't be changed. Retake or replace it.`,
  leftOut: ({ most, names }: { most: number; names: readonly string[] }) =>
    `There are ${most} pictures already, so there is no room for ${names.join(', ') || 'another'}. Remove one, or clear them.`,
  noCubeInFile: ({ name, number }: Named & Numbered) =>
    `No cube was found in ${name}. Choose another, or drag the corners of picture ${number} onto the cube.`,
  noCubeInFrame: 'No cube was found. Hold it closer, and try again.',
  sameFace: ({ number, first }: Numbered & { first: number }) =>
    `Picture ${number} shows the same face as picture ${first}.`,
  sameCorner: ({ number, first }: Numbered & { first: number }) =>
    `Picture ${number} shows the same corner as picture ${first}.`,
  nothingNew: ({ number }: Numbered) => `Picture ${number} shows nothing new.`,
  misfit: ({ number }: Numbered) =>
    `Picture ${number} doesn't fit the others. Take it again, or open it to check its grid. If you turned a layer, press Clear.`,
  misfitPair: ({ number, first }: Numbered & { first: number }) =>
    `Pictures ${first} and ${number} don't fit. Take picture ${number} again, or open each to check its grid. If you turned a layer, press Clear.`,
  otherSize: ({ found, expected }: Record<'found' | 'expected', string>) =>
    `This seems to be a ${found}, and the pictures so far a ${expected}.`,

  // What has been seen, and what is wanted next
  introduction:
    'Two photos, from opposite corners, show the whole cube. Single faces will do too, in any mix. They stay on this device.',
  example: 'Two photos of one cube, from opposite corners',
  seenSoFar: ({ count }: { count: number }) => `Your cube, with ${count} of its 6 faces seen`,
  reading: 'Reading…',
  showOppositeCorner: 'Now turn the whole cube over, and show the opposite corner.',
  showFaces: ({ positions, isCorner }: { positions: readonly number[]; isCorner: boolean }) =>
    `Still missing: ${counted(positions.length, 'face')}, ${all(positions.map((at) => (isCorner ? BESIDE_CORNER : BESIDE_FACE)[at]))}. Turn the whole cube to show ${positions.length > 1 ? 'them' : 'it'}.`,
  showOthers: ({ count, centers }: { count: number; centers: readonly string[] }) =>
    centers.length
      ? `Still missing: ${counted(count, 'face')}, probably with ${count > 1 ? 'centres of' : 'a centre of'} ${all(centers.map(colorWord))}.`
      : `Still missing: ${counted(count, 'face')}. Turn the whole cube to show ${count > 1 ? 'more' : 'it'}.`,
  whole: 'All six faces have been seen.',
  mirrored: 'The colours lie as in a mirror. Did a selfie camera mirror the pictures?',
  pictureOfFace: ({ number }: Numbered) => `Picture ${number}: one face`,
  pictureOfCorner: ({ number }: Numbered) => `Picture ${number}: three faces`,
  pictureOfNothingNew: ({ number }: Numbered) => `Picture ${number}: nothing new`,
  pictureOfNothing: ({ number }: Numbered) => `Picture ${number}: no cube found`,
  choose: 'Choose photos',
  chooseHint: 'You can also drop or paste them here',
  clear: 'Clear',
  tryAgain: 'Try again',
  areMirrored: 'The pictures are mirrored',
  cubeIsLikeThat: 'My cube is like that',
  switchToReading: 'Switch to the cube in the photos',
  useReading: 'Use the cube in these pictures',

  // The open picture
  placeGrid: 'Drag the corners of the grid onto those of the cube.',
  gridKind: 'Faces in the picture',
  oneFace: '1 face',
  threeFaces: '3 faces',
  useGrid: 'Use this grid',
  gridSize: 'Stickers in a row',
  retake: 'Retake',
  retakeHint: 'With the camera',
  replace: 'Replace',
  replaceHint: 'With another photo',
  remove: 'Remove',
  topLeft: 'Top left corner',
  topRight: 'Top right corner',
  bottomRight: 'Bottom right corner',
  bottomLeft: 'Bottom left corner',
  nearCorner: 'Near corner',
  outerCorner: ({ number }: Numbered) => `Outer corner ${number}`,
  cornerHint: 'Drag it, or use the arrow keys.',

  // The camera
  useCamera: 'Use camera',
  showAgain: ({ number }: Numbered) => `Show the cube again, in place of picture ${number}.`,
  stopCamera: 'Stop camera',
});
