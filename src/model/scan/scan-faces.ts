import { requireOptions } from '../core/errors/options.js';
import { scanMessages } from '../messages/en/scan.js';
import { errorOf } from '../messages/errors.js';
import type { Message } from '../messages/message.js';
import { inWorker } from './in-worker.js';
import { lookAgain } from './look-again.js';
import { shrunk, whyNoPicture } from './picture.js';
import type { Picture } from './picture.js';
import type { Scan } from './read-cube.js';
import { sampleView } from './sample.js';
import { commonSize, candidateFor, whyNotOneSize } from './sizes.js';

/** An error whose `pictures` are the indexes of those at fault. Its message counts from 1. */
const faultIn = (pictures: number[], message: Message): Error =>
  Object.assign(errorOf(RangeError, message), { pictures });

/**
 * Reads a cube of size 2 to 7 from a picture of each face, in any order and rotation. The work is done in a worker.
 * It rejects with a `RangeError` whose `pictures` lists the indexes of the pictures at fault.
 */
export async function scanFaces(pictures: readonly Picture[], options?: unknown): Promise<Scan> {
  // It has no options. An index is let through, so that it can be given to `map`.
  if (typeof options === 'object') requireOptions(options, []);
  if (!Array.isArray(pictures)) throw errorOf(TypeError, scanMessages.notAnArray());
  if (pictures.length !== 6) throw faultIn([], scanMessages.notSix({ count: pictures.length }));
  for (const [index, picture] of pictures.entries()) {
    const why = whyNoPicture(picture, index + 1);
    if (why) throw faultIn([index], why);
  }
  const small = pictures.map(shrunk);
  const looks = await lookAgain(
    await Promise.all(
      small.map(async (picture) => ({
        picture,
        candidates: await inWorker('findViews', { picture }),
      })),
    ),
  );
  const size = commonSize(looks.map(({ candidates }) => candidates));
  const outlines = looks.map(({ candidates }) => candidateFor(candidates, size));
  const wrong = outlines.flatMap((outline, index) => (outline?.size === size ? [] : index));
  if (wrong.length)
    throw faultIn(
      wrong,
      whyNotOneSize(
        outlines.map((outline) => outline?.size),
        size,
      ),
    );
  const faces = outlines.flatMap((outline, i) =>
    outline ? [sampleView(small[i], outline).colors] : [],
  );
  const { scan, refusal } = await inWorker('readCube', faces);
  if (refusal) throw faultIn(refusal.pictures, refusal.message);
  return scan;
}
