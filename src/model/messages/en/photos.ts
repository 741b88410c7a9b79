import { catalogue } from '../message.js';
import type { Message } from '../message.js';
import { counted } from './grammar.js';
import { colorWord } from './pose.js';

/** Pictures are numbered from 1. */
type Numbered = { readonly number: number };
/** A file's name. */
type Named = { readonly name: string };

const INSTEAD = 'or choose photos instead.';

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
  leftOut: ({ names }: { names: readonly string[] }) =>
    `There are six pictures already, so this was left out: ${names.join(', ')}. Clear starts anew.`,
  noFaceInFile: ({ name, number }: Named & Numbered) =>
    `No face was found in ${name}. Drag the corners of picture ${number} onto it, or replace it.`,
  noFaceInFrame: 'No face was found. Hold one close and square on, and try again.',
  taken: ({ number }: Numbered) => `Picture ${number} is taken.`,
  takenAnew: ({ number }: Numbered) => `Picture ${number} showed this face, and is taken anew.`,
  full: 'There are six pictures. Open one to retake it, or clear them.',

  // The six pictures
  introduction:
    'One picture of each face of a cube of size 2 to 7, in any order and any way up. You can also drop or paste them here. They stay on this device.',
  pictureOfColor: ({ number, color }: Numbered & { color: string }) =>
    `Picture ${number}: ${colorWord(color)}`,
  pictureOfFace: ({ number }: Numbered) => `Picture ${number}: a face`,
  pictureOfNothing: ({ number }: Numbered) => `Picture ${number}: no face found`,
  reading: 'Reading…',
  missing: ({ count }: { count: number }) => `Still missing: ${counted(count, 'face')}.`,
  missingColors: ({ colors }: { colors: readonly string[] }) =>
    `Still missing: ${counted(colors.length, 'face')}, probably ${colors.map(colorWord).join(', ')}.`,
  choose: 'Choose photos',
  clear: 'Clear',
  tryAgain: 'Try again',
  areMirrored: 'The pictures are mirrored',
  cubeIsLikeThat: 'My cube is like that',
  switchToReading: 'Switch to the cube in the photos',
  useReading: 'Use the cube in these pictures',

  // The open picture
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
  cornerHint: 'Drag it, or use the arrow keys.',

  // The camera
  useCamera: 'Use camera',
  stopCamera: 'Stop camera',
  cameraStarting: 'Starting the camera…',
  showFace: 'Show one face',
  capture: 'Tap to capture, or press Space',
  cameraRefused: `The camera was refused. Allow it in the browser's settings for this page, ${INSTEAD}`,
  noCamera: `No camera was found. Connect one, ${INSTEAD}`,
  cameraBusy: `The camera did not start. Close whatever else is using it, ${INSTEAD}`,
  cameraInsecure: `Only a secure page may use the camera. Open this one by https, ${INSTEAD}`,
  cameraStopped: `The camera has stopped. Start it again, ${INSTEAD}`,
});
