import { requireOptions } from '../core/errors/options.js';
import { inWorker } from './in-worker.js';
import { lookAgain } from './look-again.js';
import { shrunk, whyNoPicture } from './picture.js';
import type { Picture } from './picture.js';
import type { Scan } from './read-cube.js';
import { sampleFace } from './sample.js';
import { commonSize, sightingFor, whyNotOneSize } from './sizes.js';

/** An error whose `pictures` are the indexes of those at fault. Its message counts from 1. */
const faultIn = (pictures: number[], message: string): Error =>
  Object.assign(new RangeError(message), { pictures });

/**
 * Reads a cube of size 2 to 7 from a picture of each face, in any order and rotation. The work is done in a worker.
 * It rejects with a `RangeError` whose `pictures` lists the indexes of the pictures at fault.
 */
export async function scanFaces(pictures: readonly Picture[], options?: unknown): Promise<Scan> {
  // It has no options. An index is let through, so that it can be given to `map`.
  if (typeof options === 'object') requireOptions(options, []);
  if (!Array.isArray(pictures)) throw new TypeError('Give an array of six pictures.');
  if (pictures.length !== 6)
    throw faultIn([], `Give six pictures, one of each face, not ${pictures.length}.`);
  for (const [index, picture] of pictures.entries()) {
    const why = whyNoPicture(picture);
    if (why) throw faultIn([index], `Picture ${index + 1} ${why}.`);
  }
  const small = pictures.map(shrunk);
  const sightings = await lookAgain(
    await Promise.all(
      small.map(async (picture) => ({
        picture,
        sightings: await inWorker('findFaces', { picture }),
      })),
    ),
  );
  const size = commonSize(sightings);
  const outlines = sightings.map((all) => sightingFor(all, size));
  const wrong = outlines.flatMap((outline, index) => (outline?.size === size ? [] : index));
  if (wrong.length) throw faultIn(wrong, whyNotOneSize(outlines, size));
  const faces = outlines.flatMap((outline, i) => (outline ? [sampleFace(small[i], outline)] : []));
  const { scan, refusal } = await inWorker('readCube', faces);
  if (refusal) throw faultIn(refusal.pictures, refusal.message);
  return scan;
}
