/** The colours that a brush can be given. */
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import {
  COLORS,
  colorLettersOf,
  letterOfColor,
  schemeOfNames,
  unlessUsual,
} from '../../core/puzzle/scheme.js';
import type { RealColor, Scheme } from '../../core/puzzle/scheme.js';

const NAMES = [
  'white',
  'cream',
  'yellow',
  'orange',
  'red',
  'pink',
  'purple',
  'blue',
  'sky',
  'teal',
  'green',
  'lime',
  'brown',
  'grey',
  'black',
];

/** A pastel keeps the name of its colour. */
const PASTELS: Scheme = [
  { name: 'yellow', color: '#fff3a0' },
  { name: 'orange', color: '#ffc48f' },
  { name: 'purple', color: '#c9a8f5' },
  { name: 'blue', color: '#9dbcf7' },
  { name: 'green', color: '#9ce6b8' },
];

/** Two names may share a letter, as purple and violet do. A puzzle's own goes first. */
const nameWith = ({ shape }: Puzzle, letter: string): string | undefined =>
  [...shape.colorNames, ...NAMES].find((name) => letterOfColor(name) === letter);

export function colorChoices(puzzle: Puzzle): (RealColor & { readonly isPastel: boolean })[] {
  const own = (name: string): string => nameWith(puzzle, letterOfColor(name)) ?? name;
  return [
    ...schemeOfNames(NAMES.map(own)).map((choice) => ({ ...choice, isPastel: false })),
    ...PASTELS.map(({ name, color }) => ({ name: own(name), color, isPastel: true })),
  ];
}

/** A scheme with one brush changed. If another brush has that colour, it gets this one's in return. */
export function withBrush(
  puzzle: Puzzle,
  given: Scheme | undefined,
  brush: number,
  { name, color }: RealColor,
): Scheme | undefined {
  const scheme = [...(given ?? schemeOfNames(puzzle.shape.colorNames))];
  const other = colorLettersOf(puzzle, given).indexOf(letterOfColor(name));
  if (other >= 0) scheme[other] = scheme[brush];
  scheme[brush] = { name, color };
  return unlessUsual(puzzle, scheme);
}

/**
 * A scheme that has a brush for each of some colour letters. A new colour takes a brush that none of them needs.
 * It is the given one if a letter is no colour's, or if there are too many.
 */
export function brushesFor(
  puzzle: Puzzle,
  given: Scheme | undefined,
  letters: ReadonlySet<string>,
): Scheme | undefined {
  const own = [...colorLettersOf(puzzle, given)];
  const spare = own.flatMap((letter, brush) => (letters.has(letter) ? [] : brush));
  const lacking = [...letters].filter((letter) => !own.includes(letter));
  const names = lacking.flatMap((letter) => nameWith(puzzle, letter) ?? []);
  if (names.length < lacking.length || names.length > spare.length) return given;
  // A usual colour goes back to its own brush, if that is free.
  const homeOf = (name: string): number => spare.indexOf(puzzle.shape.colorNames.indexOf(name));
  return names
    .sort((a, b) => homeOf(b) - homeOf(a))
    .reduce((scheme, name) => {
      const [brush] = spare.splice(Math.max(0, homeOf(name)), 1);
      return withBrush(puzzle, scheme, brush, { name, color: COLORS[name] });
    }, given);
}

/** The usual colours in their standard shades. A brush that has one of them already keeps it. */
export function usualBrushes(puzzle: Puzzle, given?: Scheme): Scheme | undefined {
  const scheme = brushesFor(puzzle, given, new Set(puzzle.shape.colorLetters));
  return unlessUsual(puzzle, scheme && schemeOfNames(scheme.map(({ name }) => name)));
}

/** The same colours, with each usual one on its own brush. They then say nothing of how they lie on a puzzle. */
export function inUsualOrder(puzzle: Puzzle, given?: Scheme): Scheme | undefined {
  const { colorNames } = puzzle.shape;
  const others = given?.filter(({ name }) => !colorNames.includes(name)) ?? [];
  const brushOf = (name: string): RealColor =>
    given?.find((brush) => brush.name === name) ?? (others.shift() as RealColor);
  return unlessUsual(puzzle, given && colorNames.map(brushOf));
}
