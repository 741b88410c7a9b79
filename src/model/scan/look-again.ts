import type { Sighting } from './find-face.js';
import { inWorker } from './in-worker.js';
import type { Picture } from './picture.js';
import { commonSize } from './sizes.js';

/** What the first look at a picture is hardest for. */
const USUAL_SIZE = 3;
/** A face that scores this much has been found well enough. */
const SURE = 0.75;

const looked = new WeakMap<readonly Sighting[], number>();

/** What some pictures show, after a harder look for their common size at each that doesn't plainly have it. */
export function lookAgain(
  shots: readonly { picture: Picture; sightings: readonly Sighting[] }[],
): Promise<(readonly Sighting[])[]> {
  const expected = commonSize(shots.map(({ sightings }) => sightings));
  return Promise.all(
    shots.map(async ({ picture, sightings }) => {
      const isKnown = (looked.get(sightings) ?? USUAL_SIZE) === expected;
      if (isKnown || sightings.some(({ score }) => score > SURE)) return sightings;
      const more = await inWorker('findFaces', { picture, expected });
      looked.set(more, expected);
      return more;
    }),
  );
}
