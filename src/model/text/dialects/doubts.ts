import type { Puzzle } from '../../core/puzzle/puzzle.js';
import {
  innerSlices,
  lowerCase,
  numberedDepths,
  pairedLayers,
  prefixed,
  raisedDepths,
} from './big-cubes.js';
import { bareCommutators } from './brackets.js';
import {
  apart,
  END,
  OPPOSITE,
  replacing,
  ROTATIONS,
  START,
  SUFFIX,
  withSuffix,
} from './finding.js';
import type { Finder } from './finding.js';
import { spacedX2, timesAsRotations } from './repeats.js';
import {
  lengthMarks,
  namesBeforeColons,
  namesBeforeMoves,
  plainWords,
  triggerNames,
} from './words.js';

/** A form that has a meaning here, and another elsewhere. */
export interface Doubt {
  readonly only?: Puzzle['shape']['kind'];
  readonly find: Finder;
  /** Where `find` waits for evidence: what it finds once there is some. */
  readonly findAll?: Finder;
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
    replacing(code, `([URFDLB])([2²]?['’]?)([${letters}])(${SUFFIX})(?![a-z])`, (match) => {
      const [, face, before, letter, after] = match;
      const moves = {
        s: [face, `${OPPOSITE[face]}'`],
        a: [face, OPPOSITE[face]],
        m: [SLICES[face]],
      }[letter] ?? [ROTATIONS[face]];
      return (
        !(before && after) &&
        apart(match, moves.map((move) => withSuffix(move, before + after)).join(' '))
      );
    });

const FRONT_FACES: Readonly<Record<string, string>> = { FR: 'DR', FL: 'DL', DFR: 'DR', DFL: 'DL' };

const otherFaceNames: Finder = (code, { shape }) =>
  replacing(
    code,
    '(?<![A-Za-z])[BDFbdf]{1,2}[RLrl](?=[wi]?(?![A-Za-z]))|[BDF][bf]?[rl](?![a-z])',
    (match) => {
      const [word] = match;
      const upper = word.toUpperCase();
      const face = FRONT_FACES[upper] ?? upper;
      const name = word === word.toLowerCase() ? face.toLowerCase() : face;
      return name !== word && shape.faceNames.includes(face) && apart(match, name);
    },
  );

/** `[r]`, `[u2]` and `[r]'`. A lone `[U]` is most often a last turn of the top, so capitals need another face. */
export const bracketedRotations =
  (open: string, close: string): Finder =>
  (code) => {
    const faces = new RegExp(`${open}[RFDLB]${SUFFIX}${close}`).test(code)
      ? '[urfdlbURFDLB]'
      : '[urfdlb]';
    const one = `(${faces})(${SUFFIX})${close}(${SUFFIX})`;
    return replacing(
      code,
      `${open} ?(?:${one}|((?:[urfdlb]${SUFFIX} ?){1,3})${close}(?![\\d'’]))`,
      (match) => {
        const [, face, inner, outer, several] = match;
        const rotations = (several?.trim() ?? face + inner + outer).replace(
          /([urfdlb])([^urfdlb ]*)/gi,
          (_, face: string, suffix: string) => withSuffix(ROTATIONS[face.toUpperCase()], suffix),
        );
        return !(inner && outer) && apart(match, rotations);
      },
    );
  };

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
    only: 'cube',
    find: namesBeforeMoves,
    why: 'is read as two moves. It may be the name of a case.',
    readings: ['Two moves', 'A name'],
  },
  {
    only: 'cube',
    find: lengthMarks,
    why: "is read as a turn of several layers. It may be a solver's count of moves.",
    readings: ['A turn', 'A count'],
  },
  {
    find: bareCommutators,
    why: 'only separates moves outside square brackets. It may be meant as a commutator.',
    readings: ['Just the moves', 'A commutator'],
  },
  {
    only: 'cube',
    find: bracketedRotations('\\[', '\\]'),
    why: 'is read as a turn. In old WCA notation it rotates the cube.',
    readings: ['A turn', 'A rotation'],
  },
  {
    only: 'cube',
    find: timesAsRotations,
    why: 'rotates the cube. The x may mean "times".',
    readings: ['A rotation', 'A repeat'],
  },
  {
    only: 'cube',
    find: spacedX2,
    why: 'rotates the cube. To repeat, leave out the space before it.',
    readings: ['A rotation', 'A repeat'],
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
    find: numberedDepths,
    why: 'turns one inner layer. In a scramble, the number may count layers.',
    readings: ['One inner layer', 'A count of layers'],
  },
  {
    only: 'cube',
    find: prefixed('M'),
    why: 'is read as two moves. It may be the slice next to that face.',
    readings: ['Two moves', 'One inner slice'],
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
    findAll: lowerCase,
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
