import { inWorker } from './in-worker.js';
import { shrunk, whyNoPicture } from './picture.js';
import type { Picture, Rgb } from './picture.js';
import type { Scan } from './read-cube.js';
import { sampleFace } from './sample.js';

/** An error whose `pictures` are the indexes of those at fault. Its message counts from 1. */
const faultIn = (pictures: number[], message: string): Error =>
  Object.assign(new RangeError(message), { pictures });

/**
 * Reads a 3x3x3 from a picture of each face, in any order and rotation. The work is done in a worker.
 * It rejects with a `RangeError` whose `pictures` lists the indexes of the pictures at fault.
 */
export async function scanFaces(pictures: readonly Picture[]): Promise<Scan> {
  if (!Array.isArray(pictures)) throw new TypeError('Give an array of six pictures.');
  if (pictures.length !== 6)
    throw faultIn([], `Give six pictures, one of each face, not ${pictures.length}.`);
  for (const [index, picture] of pictures.entries()) {
    const why = whyNoPicture(picture);
    if (why) throw faultIn([index], `Picture ${index + 1} ${why}.`);
  }
  const faces: Rgb[][] = [];
  const empty: number[] = [];
  for (const [index, whole] of pictures.entries()) {
    const picture = shrunk(whole);
    const corners = await inWorker('findFace', picture);
    if (corners) faces.push(sampleFace(picture, corners));
    else empty.push(index);
  }
  if (empty.length) {
    const which =
      empty.length > 5 ? 'any picture' : empty.map((index) => `picture ${index + 1}`).join(' or ');
    throw faultIn(
      empty,
      `No face of a 3x3x3 was found in ${which}. Show one whole face, close and square on.`,
    );
  }
  const result = await inWorker('readCube', faces);
  if ('message' in result) throw faultIn(result.pictures, result.message);
  return result;
}
