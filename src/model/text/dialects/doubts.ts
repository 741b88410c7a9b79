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
} from './rewrites.js';
import type { RewriteRule } from './rewrites.js';
import { spacedX2, timesAsRotations } from './repeats.js';
import {
  lengthMarks,
  namesBeforeColons,
  namesBeforeMoves,
  plainWords,
  triggerNames,
} from './words.js';
import type { Message } from '../../messages/message.js';
import { warningMessages } from '../../messages/en/dialects.js';
import type { ReadingId } from '../../messages/en/dialects.js';

/** A form that has a meaning here, and another elsewhere. */
export interface Doubt {
  readonly only?: Puzzle['shape']['kind'];
  readonly find: RewriteRule;
  /** Where `find` waits for evidence: what it finds once there is some. */
  readonly findAll?: RewriteRule;
  /** The warning about the words in question. */
  readonly why: (params: { words: string }) => Message;
  /** The reading here and the other. */
  readonly readings: readonly [here: ReadingId, elsewhere: ReadingId];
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
  (letters: string): RewriteRule =>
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

const otherFaceNames: RewriteRule = (code, { shape }) =>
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
  (open: string, close: string): RewriteRule =>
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

const allLowerCase: RewriteRule = (code, { size }) =>
  size < 4 && !/[A-Z]/.test(code) && /u/.test(code) && /([urfdlb][^urfdlb]*){4}/.test(code)
    ? replacing(code, '[urfdlb]', ([letter]) => letter.toUpperCase())
    : [];

/** In the order in which they are mended: names and words go first, so that their letters aren't taken for moves. */
export const DOUBTS: readonly Doubt[] = [
  {
    find: namesBeforeColons,
    why: warningMessages.nameBeforeColon,
    readings: ['setupMoves', 'name'],
  },
  {
    only: 'cube',
    find: triggerNames,
    why: warningMessages.triggerName,
    readings: ['letters', 'trigger'],
  },
  {
    only: 'cube',
    find: plainWords,
    why: warningMessages.plainWord,
    readings: ['letters', 'word'],
  },
  {
    only: 'cube',
    find: namesBeforeMoves,
    why: warningMessages.caseName,
    readings: ['twoMoves', 'name'],
  },
  {
    only: 'cube',
    find: lengthMarks,
    why: warningMessages.lengthMark,
    readings: ['turn', 'moveCount'],
  },
  {
    find: bareCommutators,
    why: warningMessages.bareCommutator,
    readings: ['plainMoves', 'commutator'],
  },
  {
    only: 'cube',
    find: bracketedRotations('\\[', '\\]'),
    why: warningMessages.bracketedRotation,
    readings: ['turn', 'rotation'],
  },
  {
    only: 'cube',
    find: timesAsRotations,
    why: warningMessages.timesAsRotation,
    readings: ['rotation', 'repeat'],
  },
  {
    only: 'cube',
    find: spacedX2,
    why: warningMessages.spacedRepeat,
    readings: ['rotation', 'repeat'],
  },
  {
    only: 'cube',
    find: suffixed('sm'),
    why: warningMessages.suffixedSlice,
    readings: ['twoMoves', 'oneSliceMove'],
  },
  {
    find: (code) =>
      replacing(code, `${START}(?:[A-Z]w?2?-){2,}[A-Z]w?2?'?${END}`, ([moves]) =>
        moves.replace(/-/g, ' '),
      ),
    why: warningMessages.dashes,
    readings: ['primes', 'separators'],
  },
  {
    only: 'cube',
    find: raisedDepths,
    why: warningMessages.raisedDepth,
    readings: ['turnCount', 'layerCount'],
  },
  {
    only: 'cube',
    find: numberedDepths,
    why: warningMessages.numberedDepth,
    readings: ['oneInnerLayer', 'layerCount'],
  },
  {
    only: 'cube',
    find: prefixed('M'),
    why: warningMessages.prefixedSlice,
    readings: ['twoMoves', 'oneInnerSlice'],
  },
  {
    only: 'cube',
    find: pairedLayers,
    why: warningMessages.pairedLayers,
    readings: ['twoTurns', 'oneWideTurn'],
  },
  {
    only: 'cube',
    find: innerSlices,
    findAll: lowerCase,
    why: warningMessages.innerSlice,
    readings: ['lowerCaseWide', 'lowerCaseSlice'],
  },
  {
    only: 'cube',
    find: allLowerCase,
    why: warningMessages.allLowerCase,
    readings: ['wideTurns', 'faceTurns'],
  },
  {
    only: 'dodecaminx',
    find: otherFaceNames,
    why: warningMessages.otherFaceName,
    readings: ['severalMoves', 'oneFace'],
  },
];
