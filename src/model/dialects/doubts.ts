import type { Puzzle } from '../puzzle/puzzle.js';
import { innerSlices, pairedLayers, raisedDepths } from './big-cubes.js';
import { bareCommutators } from './brackets.js';
import { END, OPPOSITE, replacing, ROTATIONS, START, SUFFIX, withSuffix } from './finding.js';
import type { Finder } from './finding.js';
import { namesBeforeColons, plainWords, triggerNames } from './words.js';

/** A form that has a meaning here, and another elsewhere. */
export interface Doubt {
  readonly only?: Puzzle['shape']['kind'];
  readonly find: Finder;
  /** What is said after the words in question. */
  readonly why: string;
  /** The reading here and the other, as they stand on buttons. */
  readonly readings: readonly [here: string, elsewhere: string];
}

const SLICES: Readonly<Record<string, string>> = {
  L: 'M',
  R: "M'",
  D: 'E',
  U: "E'",
  F: 'S',
  B: "S'",
};

/** `Rs`, `Ra`, `Rm` and `Rc`: a slice, an antislice, the middle layer and the whole cube. */
export const suffixed =
  (letters: string): Finder =>
  (code) =>
    replacing(
      code,
      `${START}([URFDLB])(2?'?)([${letters}])(${SUFFIX})${END}`,
      ([, face, before, letter, after]) => {
        const moves = {
          s: [face, `${OPPOSITE[face]}'`],
          a: [face, OPPOSITE[face]],
          m: [SLICES[face]],
        }[letter] ?? [ROTATIONS[face]];
        return (
          !(before && after) && moves.map((move) => withSuffix(move, before + after)).join(' ')
        );
      },
    );

const FRONT_FACES: Readonly<Record<string, string>> = { FR: 'DR', FL: 'DL', DFR: 'DR', DFL: 'DL' };

const otherFaceNames: Finder = (code, { shape }) =>
  replacing(code, '(?<![A-Za-z])[BDFbdf]{1,2}[RLrl](?=[wi]?(?![A-Za-z]))', ([word]) => {
    const upper = word.toUpperCase();
    const face = FRONT_FACES[upper] ?? upper;
    const name = word === word.toLowerCase() ? face.toLowerCase() : face;
    return name !== word && shape.faceNames.includes(face) && name;
  });

const bracketedRotations: Finder = (code) =>
  replacing(code, `\\[ ?((?:[urfdlb]${SUFFIX} ?){1,3})\\](?![\\d'’])`, (match) => {
    const rotations = match[1]
      .trim()
      .replace(/([urfdlb])([^urfdlb ]*)/g, (_, face: string, suffix: string) =>
        withSuffix(ROTATIONS[face.toUpperCase()], suffix),
      );
    // After a bracket, x2 would look like a repeat.
    const before = code.slice(Math.max(0, match.index - 20), match.index);
    return /[)\]]\d* *$/.test(before) && rotations[0] === 'x' ? `(${rotations})` : rotations;
  });

const allLowerCase: Finder = (code, { size }) =>
  size < 4 && !/[A-Z]/.test(code) && /u/.test(code) && /([urfdlb][^urfdlb]*){4}/.test(code)
    ? replacing(code, '[urfdlb]', ([letter]) => letter.toUpperCase())
    : [];

/** In the order in which they are mended: names and words go first, so that their letters aren't taken for moves. */
export const DOUBTS: readonly Doubt[] = [
  {
    find: namesBeforeColons,
    why: 'is read as setup moves, which are undone at the end of the line. It may be a name.',
    readings: ['Setup moves', 'A name'],
  },
  {
    only: 'cube',
    find: triggerNames,
    why: 'is read as a move for each letter. It may be the name of a trigger.',
    readings: ['A move for each letter', 'The trigger'],
  },
  {
    only: 'cube',
    find: plainWords,
    why: 'is read as a move for each letter. It may be a word.',
    readings: ['A move for each letter', 'A word'],
  },
  {
    find: bareCommutators,
    why: 'only separates moves outside square brackets. It may be meant as a commutator.',
    readings: ['Just the moves', 'A commutator'],
  },
  {
    only: 'cube',
    find: (code) => replacing(code, "(?<=[)\\]])(\\d+)[xX](?![\\w'’])", ([, count]) => count),
    why: 'repeats, and then rotates the cube. The x may only mean "times".',
    readings: ['A rotation too', 'Only a repeat'],
  },
  {
    only: 'cube',
    find: (code) =>
      replacing(code, `(?<=[)\\]]) +[xX]2${END}`, () => '2').map((found) => ({
        ...found,
        from: found.to - 2,
      })),
    why: 'rotates the cube. To repeat, leave out the space before it.',
    readings: ['A rotation', 'A repeat'],
  },
  {
    only: 'cube',
    find: (code) =>
      replacing(
        code,
        "(?<=^ {0,200})([URFDLBMES][\\w'’ ]{2,200}?) +x([3-9]|[1-9]\\d+)(?= *$)",
        ([, moves, count]) => `(${moves})${count}`,
      ),
    why: 'ends by rotating the cube. The x may mean "times".',
    readings: ['A rotation', 'A repeat'],
  },
  {
    only: 'cube',
    find: bracketedRotations,
    why: 'turns two layers. In old WCA notation it rotates the cube.',
    readings: ['Two layers', 'A rotation'],
  },
  {
    only: 'cube',
    find: suffixed('sm'),
    why: 'is read as two moves. It may be one slice move.',
    readings: ['Two moves', 'One slice move'],
  },
  {
    find: (code) =>
      replacing(code, `${START}(?:[A-Z]w?2?-){2,}[A-Z]w?2?'?${END}`, ([moves]) =>
        moves.replace(/-/g, ' '),
      ),
    why: 'has dashes, which are read as primes. They may only separate the moves.',
    readings: ['Primes', 'Separators'],
  },
  {
    only: 'cube',
    find: raisedDepths,
    why: 'turns one layer several times. In a scramble, the raised digit may count layers.',
    readings: ['A count of turns', 'A count of layers'],
  },
  {
    only: 'cube',
    find: pairedLayers,
    why: 'is read as an outer turn and a wide turn. It may be one wide turn.',
    readings: ['Two turns', 'One wide turn'],
  },
  {
    only: 'cube',
    find: innerSlices,
    why: 'turns two layers. In this text, lower case may mean the inner slice alone.',
    readings: ['Lower case is wide', 'Lower case is the inner slice'],
  },
  {
    only: 'cube',
    find: allLowerCase,
    why: 'turns two layers. With no capital in this text, it may mean the face alone.',
    readings: ['Wide turns', 'Face turns'],
  },
  {
    only: 'dodecaminx',
    find: otherFaceNames,
    why: 'is read as several moves. It may be the name of one face.',
    readings: ['Several moves', 'One face'],
  },
];
