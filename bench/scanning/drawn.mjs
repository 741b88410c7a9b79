// The parts of the benchmark that draw their photos. Each takes the number of cubes for its main row.
import { CubeStore } from '../../dist/index.js';
import { puzzleNamed } from '../../dist/model/puzzles/registry.js';
import { randomColors } from '../../dist/model/solvers/random-state.js';
import { pick } from '../../tests/support/drawing/chance.mjs';
import {
  cornerPhoto,
  cornerPhotosOf,
  cornerSitting,
  photo,
  photosOf,
  shuffled,
} from '../../tests/support/pictures.mjs';
import { countCube, countQuestions, countView, randomFor } from './tally.mjs';

const cubesOf = (sizes) => sizes.map((size) => `${size}x${size}x${size}`);
const ALL = cubesOf([2, 3, 4, 5, 6, 7]);
const scrambled = (puzzle, random) => randomColors(puzzleNamed(puzzle), random);

function afterTurns(puzzle, count, random) {
  const store = new CubeStore({ puzzle });
  if (count)
    store.runAlg(
      shuffled([...'URFDLB'], random)
        .slice(0, count)
        .join(' '),
    );
  return store.colors;
}

async function repeat(row, times, count) {
  const random = randomFor(row);
  for (let i = 0; i < times; i++) await count(row, random, i);
}

/** Pictures of all six faces, by the corners and the single faces that they show. */
const MIXES = {
  'a corner and three faces': ['URF', 3, 4, 5],
  'two corners that overlap, and two faces': ['URF', 'UFL', 3, 5],
  'three corners': ['URF', 'DLF', 'UBR'],
};

/** The colours that each scheme has in place of the usual ones. Pastels and turned hues have no sure names. */
const NAMES = {
  japanese: { y: 'blue', b: 'yellow' },
  mirrored: { r: 'orange', o: 'red' },
  pink: { o: 'pink' },
  purple: { o: 'purple' },
  black: { w: 'black' },
  pastel: undefined,
  'hues turned': undefined,
};
const KINDS = { 'six faces': photosOf, 'two corners': cornerPhotosOf };

export const DRAWN = {
  async faces(cubes) {
    for (const puzzle of ALL)
      await repeat(
        `six faces, ${puzzle}`,
        puzzle === '3x3x3' ? cubes : cubes / 5,
        (row, random) => {
          const colors = scrambled(puzzle, random);
          return countCube(row, photosOf(colors, random), colors, { names: {} });
        },
      );
  },

  async corners(cubes) {
    for (const puzzle of ALL) {
      const times = cubes / ({ '2x2x2': 2, '3x3x3': 1, '4x4x4': 2 }[puzzle] ?? 10);
      await repeat(`two corners, ${puzzle}`, times, (row, random) => {
        const colors = scrambled(puzzle, random);
        return countCube(row, cornerPhotosOf(colors, random), colors, { names: {} });
      });
    }
  },

  async views(cubes) {
    for (const puzzle of cubesOf([2, 3, 4, 5]))
      await repeat(`drawn ${puzzle}`, puzzle === '3x3x3' ? cubes : cubes / 2, (row, random) => {
        const picture = cornerPhoto(
          scrambled(puzzle, random),
          'URF',
          cornerSitting(random),
          random,
        );
        const isHidden = (face, cell) =>
          picture.covered[face * picture.faces[0].length + cell] > 0.5;
        const faces = picture.faces.map((letters, face) =>
          letters.replace(/./g, (letter, cell) => (isHidden(face, cell) ? '?' : letter)),
        );
        return countView(row, picture, faces);
      });
  },

  async mixes(cubes) {
    for (const [name, shown] of Object.entries(MIXES))
      await repeat(`${name}, 3x3x3`, cubes / 5, (row, random) => {
        const [colors, setting] = [scrambled('3x3x3', random), cornerSitting(random)];
        const pictures = shuffled(shown, random).map((part) =>
          (part.length ? cornerPhoto : photo)(colors, part, setting, random),
        );
        return countCube(row, pictures, colors, { names: {} });
      });
  },

  async schemes(cubes) {
    for (const [kind, picturesOf] of Object.entries(KINDS))
      for (const [scheme, names] of Object.entries(NAMES))
        await repeat(`${kind}, ${scheme}, 3x3x3`, cubes / 10, (row, random) => {
          const colors = scrambled('3x3x3', random);
          const choices = scheme === 'hues turned' ? { hue: 30 + 300 * random() } : { scheme };
          return countCube(row, picturesOf(colors, random, choices), colors, {
            anyLetters: true,
            names,
          });
        });
  },

  async solved(cubes) {
    for (const [kind, puzzles] of [
      ['six faces', ALL],
      ['two corners', cubesOf([2, 3, 4])],
    ]) {
      const times = 6 * Math.ceil(cubes / 25);
      await repeat(`${kind}, solved`, times, (row, random, i) => {
        const colors = afterTurns(puzzles[i % puzzles.length], 0, random);
        return countCube(row, KINDS[kind](colors, random), colors);
      });
      await repeat(`${kind}, one to three turns from solved`, times, (row, random, i) => {
        const colors = afterTurns(puzzles[i % puzzles.length], pick(random, [1, 2, 2, 3]), random);
        return countQuestions(row, KINDS[kind](colors, random), colors);
      });
    }
  },
};
