import { best, range } from '../core/math/numbers.js';
import { lettersOf } from '../core/puzzle/hold.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import { isOfAssembly } from '../diagnosis/problem.js';
import { problemsOf } from '../diagnosis/problems.js';
import { scanMessages } from '../messages/en/scan.js';
import type { Message } from '../messages/message.js';
import { assemble } from './assemble.js';
import { duplicateOf, mostAlikePair } from './duplicates.js';
import type { Rgb } from './picture.js';
import { looseReading, strainsOf } from './readings.js';
import type { Reading } from './readings.js';

/** Why some pictures, counted from 0, make no cube. */
export interface Refusal {
  readonly message: Message;
  readonly pictures: number[];
}

/** The mean cost a sticker below which two pictures show one face: always, if the face has a pattern, and if the cube fits badly. */
const ALIKE = { always: 0.02, varied: 1, strained: 1.6 };
/** The least gain of a loose reading that means a face of another cube: as a rule, and against a solved cube, whose light is less sure. */
const MISFIT = { usual: 21, solved: 40 };

/** Refuses two pictures that show the same face. */
export function doubledFace(
  puzzle: Puzzle,
  faces: readonly (readonly Rgb[])[],
  reading: Reading,
  isStrained: boolean,
): Refusal | undefined {
  const { count, center } = puzzle.pattern;
  const { pictures, difference } = mostAlikePair(faces);
  const colorsIn = (picture: number): number =>
    new Set(reading.colors.slice(count * picture, count * (picture + 1))).size;
  // Five faces of one colour each leave no doubt about the sixth, and plain red can look like plain orange.
  const isSolved = range(6).every((picture) => colorsIn(picture) === 1);
  const repeats = range(6).filter((i) => duplicateOf(faces.slice(0, i + 1)) >= 0);
  // Two faces of a 2x2x2 can well be the same.
  const isVaried = puzzle.size > 2 && pictures.every((picture) => colorsIn(picture) > 2);
  const mostIfSolved = repeats.length > 1 ? Infinity : ALIKE.always;
  const mostIfFitting = isVaried ? ALIKE.varied : 0;
  const mostIfScrambled = isStrained ? ALIKE.strained : mostIfFitting;
  const most = isSolved ? mostIfSolved : mostIfScrambled;
  if (difference >= most) return;
  const pair = { first: pictures[0] + 1, second: pictures[1] + 1 };
  const centers = center < 0 ? [] : pictures.map((picture) => count * picture + center);
  const strains = strainsOf(reading.light.costs(), reading);
  const [lacking] = centers
    .filter((sample) => strains[sample] > 0)
    .map((sample) => puzzle.shape.colorNames[reading.colors[sample]]);
  const message = lacking
    ? scanMessages.sameFaceLacking({ ...pair, color: lacking })
    : scanMessages.sameFace(pair);
  return { message, pictures };
}

/** Refuses pictures that don't make one cube, and blames the one without which the others fit best. */
export function foreignFace(puzzle: Puzzle, reading: Reading): Refusal | undefined {
  const { count, center } = puzzle.pattern;
  const loose = looseReading(reading);
  const changed = loose.colors.filter((color, i) => color !== reading.colors[i]).length;
  const isSolved = reading.faces.every((color, slot) => color === puzzle.faceOf(slot));
  if (
    changed < Math.max(Math.min(3, puzzle.size), count / 4) ||
    loose.gain < MISFIT[isSolved ? 'solved' : 'usual']
  )
    return;
  // A cube with a twisted corner is one cube all the same.
  const seen = lettersOf(
    puzzle,
    reading.layout.map((sample) => loose.colors[sample]),
  );
  if (problemsOf(puzzle, [...seen]).every(isOfAssembly)) return;
  const costs = reading.light.costs();
  const rest = range(6).map((picture) => {
    const without = costs.map((row, i) =>
      Math.floor(i / count) === picture && i % count !== center ? row.map(() => 0) : row,
    );
    return assemble(puzzle, without, 0)[0]?.cost ?? Infinity;
  });
  const worst = best(range(6), (picture) => -rest[picture]);
  const message = scanMessages.notOneCube({ number: worst + 1 });
  return { message, pictures: [worst] };
}
