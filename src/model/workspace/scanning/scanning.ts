import { range } from '../../core/math/numbers.js';
import type { Point } from '../../core/math/vector.js';
import { photoMessages } from '../../messages/en/photos.js';
import { scanMessages } from '../../messages/en/scan.js';
import { messageOf } from '../../messages/errors.js';
import type { Message } from '../../messages/message.js';
import type { Candidate } from '../../scan/find-views.js';
import type { Outline } from '../../scan/grid.js';
import { inWorker } from '../../scan/in-worker.js';
import { lookAgain } from '../../scan/look-again.js';
import { isTooLarge, MAX_MEGAPIXELS } from '../../scan/picture.js';
import type { Picture, Rgb } from '../../scan/picture.js';
import type { Verdict } from '../../scan/read-cube.js';
import { sampleView } from '../../scan/sample.js';
import { candidateFor, commonSize, whyNotOneSize } from '../../scan/sizes.js';
import { MAX_PHOTOS } from './photos.js';
import type { CubeReading, Incoming, Photo, Samples, ScanState } from './photos.js';
import type { Examined, Surveyed } from './results.js';

/** The scanner's work on photos, which is fetched with the first one. It changes no state. */

export { pictureOf } from '../../scan/decode.js';

/** Tells a photo's size without decoding it. Only a page can. */
export type SizeOf = (file: Blob) => Promise<{ width: number; height: number }>;

export const findViews = (picture: Picture): Promise<Candidate[]> =>
  inWorker('findViews', { picture });

/** A file's picture at working size, or why it has none. */
export async function decodeFile(
  file: Blob,
  name: string,
  sizeOf?: SizeOf,
): Promise<Picture | Message> {
  try {
    const size = await sizeOf?.(file);
    if (size && isTooLarge(size))
      return photoMessages.tooLarge({ name, ...size, limit: MAX_MEGAPIXELS });
    return (await inWorker('decode', file)) ?? photoMessages.unreadable({ name });
  } catch (error) {
    return photoMessages.notRead({ name, cause: messageOf(error) });
  }
}

const samplesAt = (picture: Picture, { size, corners }: Outline): Samples => ({
  size,
  corners,
  colors: sampleView(picture, { size, corners }).colors,
});

/** A square in the middle of a picture, for the user to drag onto a face. */
function middleOf({ width, height }: Picture): Point[] {
  const reach = Math.min(width, height) / 4;
  const [left, right] = [width / 2 - reach, width / 2 + reach];
  const [top, bottom] = [height / 2 - reach, height / 2 + reach];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** The photo among some that shows the same face as another. Two faces of a 2x2x2 can well be the same. */
async function sameFaceAs(
  { samples }: Photo,
  photos: readonly Photo[],
): Promise<Photo | undefined> {
  if (!samples || samples.size < 3) return;
  const faces = photos.map((photo) => photo.samples?.colors ?? []);
  return photos[await inWorker('duplicateOf', [...faces, samples.colors])];
}

/** A photo that shows the same face as an earlier one. */
async function repeatAmong(photos: readonly Photo[]): Promise<Photo | undefined> {
  for (const [index, photo] of photos.entries())
    if (await sameFaceAs(photo, photos.slice(0, index))) return photo;
}

/** Looks for a face in one picture, and for the photo that it may take the place of. */
export async function examine(
  { id, fileName }: Incoming,
  picture: Picture,
  photos: readonly Photo[],
): Promise<Examined> {
  const candidates = await findViews(picture);
  const found = candidates.at(0);
  const { size, corners } = found ?? {
    size: photos[0]?.grid.size ?? 3,
    corners: middleOf(picture),
  };
  const photo: Photo = {
    id,
    width: picture.width,
    height: picture.height,
    candidates,
    grid: { size, corners },
    samples: found && samplesAt(picture, found),
    newFile: fileName,
  };
  if (fileName === undefined) return { photo, double: (await sameFaceAs(photo, photos))?.id };
  return {
    photo,
    double: photos.length < MAX_PHOTOS ? undefined : (await repeatAmong(photos))?.id,
  };
}

const isSameOutline = (a: Outline, b?: Outline): boolean =>
  a.size === b?.size && String(a.corners) === String(b.corners);

/** A face with its rows in the opposite order, which is its mirror image. */
const mirrored = ({ size, colors }: Samples): Rgb[] =>
  range(size)
    .reverse()
    .flatMap((row) => colors.slice(row * size, (row + 1) * size));

function readingOf(size: number, { scan, rivals, doubts, mayBeMirrored }: Verdict): CubeReading {
  const exchanged = mayBeMirrored ? [1, 4] : undefined;
  return { size, cubes: [scan.colors, ...rivals], uncertain: scan.uncertain, doubts, exchanged };
}

/** Finds the size that suits all photos, and samples anew each one whose face of that size lies elsewhere. */
async function agreeOnSize(
  photos: readonly Photo[],
  pictures: readonly (Picture | undefined)[],
): Promise<Pick<Surveyed, 'changes' | 'problems'> & { size: number }> {
  const looks = await lookAgain(
    photos.map((photo, index) => ({ ...photo, picture: pictures[index] })),
  );
  const size = commonSize(looks.map(({ candidates }) => candidates));
  const changes = new Map<string, Partial<Photo>>();
  const problems: Message[] = [];
  for (const [index, { id, samples }] of photos.entries()) {
    const [look, picture] = [looks[index], pictures[index]];
    const face = candidateFor(look.candidates, size);
    changes.set(id, look);
    if (!face || isSameOutline(face, samples)) continue;
    const grid = { size: face.size, corners: face.corners };
    if (picture) changes.set(id, { ...look, grid, samples: samplesAt(picture, grid) });
    else problems.push(photoMessages.pixelsGone({ number: index + 1 }));
  }
  return { size, changes, problems };
}

/** Reads all photos together: their size, their centres, and the cube once there are six faces. */
export async function survey(
  { photos, areMirrored }: ScanState,
  pictures: readonly (Picture | undefined)[],
): Promise<Surveyed> {
  const { size, changes, problems } = await agreeOnSize(photos, pictures);
  const all = photos.map(({ id, samples }) => changes.get(id)?.samples ?? samples);
  const fitting = all.filter((samples): samples is Samples => samples?.size === size);
  const faces = fitting.map((samples) => (areMirrored ? mirrored(samples) : samples.colors));
  const guesses = size % 2 && faces.length ? await inWorker('guessCenters', faces) : [];
  const centers = all.map((samples) => samples && guesses[fitting.indexOf(samples)]);
  const blamed = all.flatMap((samples, index) => (samples && samples.size !== size ? index : []));
  const found = { changes, centers, blamed, problems, reading: undefined };
  // With fewer than three, it is too early to say which size is meant.
  if (blamed.length && photos.length > 2) {
    const sizes = all.map((samples) => samples?.size ?? size);
    return { ...found, problems: [...problems, whyNotOneSize(sizes, size)] };
  }
  if (faces.length < MAX_PHOTOS) return found;
  const verdict = await inWorker('readCube', {
    views: faces.map((colors) => ({ size, colors: [...colors], covered: colors.map(() => 0) })),
  });
  const reading = verdict.refusal ? undefined : readingOf(size, verdict);
  const mirror = { message: scanMessages.mirrored(), pictures: range(6) };
  const refusal = verdict.refusal ?? (verdict.mayBeMirrored ? mirror : undefined);
  if (!refusal) return { ...found, reading };
  return { ...found, reading, blamed: refusal.pictures, problems: [...problems, refusal.message] };
}
