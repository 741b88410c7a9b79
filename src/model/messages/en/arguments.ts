import { catalogue } from '../message.js';
import { quote } from '../quote.js';

const howToHold = (example: string): string =>
  `Name two faces that touch, top then front, such as ${example}.`;

/** A puzzle, a hold, a sticker or colours that don't exist. */
export const argumentMessages = catalogue('argument', {
  notText: ({ given }: { given: unknown }) => `Expected text, not ${quote(given)}.`,
  unknownPuzzle: ({ name }: { name: string }) =>
    `Unknown puzzle ${quote(name)}. Try 3x3x3, megaminx or dodecaminx-5.`,
  wrongSize: ({
    shape,
    min,
    max,
    size,
  }: {
    shape: string;
    min: number;
    max: number;
    size: unknown;
  }) => `A ${shape}'s size is a whole number from ${min} to ${max}, not ${quote(size)}.`,
  notDrawn: ({ shape, max, size }: { shape: string; max: number; size: number }) =>
    `The limit for drawing is a ${shape} of size 2 to ${max}, not ${size}.`,
  unknownHold: ({ name, example }: { name: string; example: string }) =>
    `${quote(name)} is no hold or mapping. ${howToHold(example)}`,
  oppositeColors: ({ name, example }: { name: string; example: string }) =>
    `${quote(name)} names opposite colours. ${howToHold(example)}`,
  unknownSticker: ({ name, count }: { name: string; count: number }) =>
    `${quote(name)} is no sticker. A face has U1 to U${count}.`,
  unknownCentre: ({ puzzle, face }: { puzzle: string; face: string }) =>
    `A ${puzzle} has no centre ${quote(face)}.`,
  impossibleSwap: 'A swap takes two stickers on the same kind of piece, and no centre.',
  stickerCount: ({ puzzle, due, count }: { puzzle: string; due: number; count: number }) =>
    `A ${puzzle} has ${due} stickers, and this has ${count}.`,
  unknownSymbol: ({ sticker, symbol }: { sticker: number; symbol: string }) =>
    `Sticker ${sticker}, ${quote(symbol)}, is no colour, and no face's symbol.`,
  impossibleCentres: 'No hold has these centres.',
  impossiblePiece: ({ sticker }: { sticker: string }) =>
    `The piece at ${sticker} can't exist, or is there twice.`,
});
