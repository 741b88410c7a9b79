import { best } from '../core/math/numbers.js';
import { cube } from '../puzzles/cube.js';
import type { Sighting } from './find-face.js';
import { SIZES } from './grid.js';
import type { Outline } from './grid.js';

/** A picture is taken for another size than the rest if that suits it better by this much. */
const PLAINLY_BETTER = 0.2;

/** The size that suits some pictures best together, given what each may show. 3 if they show nothing. */
export const commonSize = (pictures: readonly (readonly Sighting[])[]): number =>
  best([3, ...SIZES], (size) =>
    pictures.reduce((sum, all) => {
      const own = sightingFor(all, size);
      return sum + (own?.size === size ? 1 + own.score - all[0].score : 0);
    }, 0),
  );

/** What a picture shows among those of some size: a face of that size, unless it plainly has another. */
export function sightingFor(all: readonly Sighting[], size: number): Sighting | undefined {
  const own = all.find((sighting) => sighting.size === size);
  return own && own.score > all[0].score - PLAINLY_BETTER ? own : all.at(0);
}

/** What is wrong with the pictures that have no face, or one of another size than the rest. */
export function whyNotOneSize(outlines: readonly (Outline | undefined)[], size: number): string {
  const empty = outlines.flatMap((outline, index) => (outline ? [] : `picture ${index + 1}`));
  const which = empty.length > 5 ? 'any picture' : empty.join(' or ');
  const others = outlines.flatMap((outline, index) =>
    outline && outline.size !== size
      ? `Picture ${index + 1} seems to show a ${cube.name(outline.size)}, and not a ${cube.name(size)}.`
      : [],
  );
  const none = `No face of a cube of size 2 to 7 was found in ${which}. Show one whole face, close and square on.`;
  return [...(empty.length ? [none] : []), ...others].join(' ');
}
