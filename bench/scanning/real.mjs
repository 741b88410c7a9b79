// The parts of the benchmark that read real photos. Each takes their folder, and how many orders to try.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPhoto } from '../../dist/cli/read-photo.js';
import { range } from '../../dist/model/core/math/numbers.js';
import { between } from '../../tests/support/drawing/chance.mjs';
import {
  redrawn,
  retaken,
  shuffled,
  turned,
  withHuesTurned,
} from '../../tests/support/pictures.mjs';
import { countCube, countDoubled, countView, randomFor } from './tally.mjs';

const json = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const photosIn = (folder, files) => Promise.all(files.map((file) => readPhoto(join(folder, file))));

/** Every set of six photos. Those in `photos` are named for their faces. */
async function* setsIn(folder) {
  for (const [kind, names] of [
    ['photos', 'URFDLB'],
    ['photos-unordered', '123456'],
  ])
    for (const { set, facelets, faces } of json(folder, kind, 'index.json')) {
      const pictures = await photosIn(
        join(folder, kind, set),
        [...names].map((name) => `${name}.jpg`),
      );
      yield { kind, set, pictures, truth: faces ?? facelets, random: randomFor(set) };
    }
}

const mixed = (pictures, random) =>
  shuffled(pictures, random).map((picture) => turned(picture, Math.floor(4 * random())));

/** Nine samples as squares on a black body. */
const faceOf = (samples) =>
  redrawn(120, 120, (x, y) =>
    (x + 3) % 40 < 6 || (y + 3) % 40 < 6
      ? [0, 0, 0]
      : samples[3 * Math.floor(y / 40) + Math.floor(x / 40)],
  );

export const REAL = {
  async 'real-corners'(folder) {
    for (const { files, faces, facelets, scheme } of json(folder, 'corner-views', 'index.json')) {
      const pictures = await photosIn(join(folder, 'corner-views'), files);
      const row = files.length === 2 ? 'real, two corners' : `real, six faces, scheme ${scheme}`;
      if (faces) await countView('real', pictures[0], faces, files[0]);
      else await countCube(row, pictures, facelets, { anyLetters: true, set: files[0] });
    }
  },

  async 'real-faces'(folder, rounds) {
    for await (const { kind, set, pictures, truth, random } of setsIn(folder))
      for (let round = 0; round < (kind === 'photos' ? rounds : 1); round++)
        await countCube(`real, ${kind}`, mixed(pictures, random), truth, { anyLetters: true, set });
  },

  async 'real-hues'(folder) {
    for await (const { set, pictures, truth, random } of setsIn(folder)) {
      // Where only the faces are known, the cube is the one that has them in the photos as they are.
      const cube = Array.isArray(truth)
        ? (await countCube('real, unchanged, for their facelets', pictures, truth))?.colors
        : truth;
      const degrees = Math.round(between(random, 30, 330));
      const changed = mixed(pictures, random).map((picture) => withHuesTurned(picture, degrees));
      if (cube)
        await countCube('real, hues turned', changed, cube, {
          anyLetters: true,
          set: `${set}, ${degrees}°`,
        });
    }
  },

  async 'real-doubled'(folder, rounds) {
    for await (const { set, pictures, random } of setsIn(folder))
      for (let round = 0; round < rounds / 2 && !/solved|swapped/.test(set); round++) {
        const [kept, lost] = shuffled(range(6), random);
        await countDoubled(
          'real, scrambled',
          pictures.with(lost, retaken(pictures[kept], random)),
          [kept, lost],
        );
      }
  },

  async 'real-samples'(folder) {
    const random = randomFor('samples');
    for (const { rgb, facelets } of json(folder, 'sticker-colors.json')) {
      const pictures = range(6).map((face) => faceOf(rgb.slice(9 * face, 9 * face + 9)));
      await countCube('samples, as given', pictures, facelets, { anyLetters: true });
      await countCube('samples, mixed', mixed(pictures, random), facelets, { anyLetters: true });
    }
  },
};
