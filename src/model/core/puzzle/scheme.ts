/** The colours that a real puzzle has. The engine's faces and letters are the same whatever they are. */
import type { Puzzle } from './puzzle.js';

export interface RealColor {
  /** `#rrggbb` */
  readonly color: string;
  /** A key of `COLORS`, which a catalogue puts into words. */
  readonly name: string;
}

/**
 * For each face of a puzzle, its real colour. No two have the same letter. Where there is none, the
 * puzzle has the usual ones.
 */
export type Scheme = readonly RealColor[];

/** The names that a sticker's colour can have, each with its standard shade. A cube uses the first six. */
export const COLORS: Readonly<Record<string, string>> = {
  white: '#ffffff',
  red: '#dc1f2e',
  green: '#14b054',
  yellow: '#ffdd1f',
  orange: '#ff8a14',
  blue: '#1760e0',
  violet: '#8b35d6',
  ash: '#969da8',
  lime: '#b0ec4a',
  sky: '#6fd3ff',
  cream: '#f3e3ad',
  pink: '#ff8fcb',
  purple: '#8b35d6',
  grey: '#7b828e',
  black: '#17181c',
  brown: '#8a5226',
  teal: '#12b5b0',
};

const OTHER_LETTERS: Record<string, string> = { purple: 'v', grey: 'a', black: 'k', brown: 'n' };

/** The letter of a colour's name. Purple has violet's, and grey has ash's. */
export const letterOfColor = (name: string): string => OTHER_LETTERS[name] ?? name[0];

/** The scheme of some names, face by face, in their standard shades. */
export const schemeOfNames = (names: readonly string[]): Scheme =>
  names.map((name) => ({ color: COLORS[name], name }));

/** The names of a puzzle's colours, face by face. */
export const colorNamesOf = ({ shape }: Puzzle, scheme?: Scheme): readonly string[] =>
  scheme?.map(({ name }) => name) ?? shape.colorNames;

/** Their letters, which a user reads and types. Facelets and .rbk have the engine's. */
export const colorLettersOf = (puzzle: Puzzle, scheme?: Scheme): string =>
  colorNamesOf(puzzle, scheme).map(letterOfColor).join('');

/** A scheme, or nothing in place of the usual one. */
export const unlessUsual = ({ shape }: Puzzle, scheme?: Scheme): Scheme | undefined =>
  scheme?.some(({ color, name }, face) => name !== shape.colorNames[face] || color !== COLORS[name])
    ? scheme
    : undefined;

/** The name that a letter stands for: the puzzle's own colour with that letter, if it has one. */
export const colorNameOf = ({ shape }: Puzzle, letter: string): string | undefined =>
  [...shape.colorNames, ...Object.keys(COLORS).reverse()].find(
    (name) => letterOfColor(name) === letter,
  );

/** A name for each letter, so a cube has purple and a megaminx violet. */
export const namesOnOffer = (puzzle: Puzzle): string[] =>
  Object.keys(COLORS).filter((name) => colorNameOf(puzzle, letterOfColor(name)) === name);

export const rgbOfHex = (hex: string): number[] =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
