import { photoMessages } from '../../messages/en/photos.js';
import { scanMessages } from '../../messages/en/scan.js';
import { messageOf } from '../../messages/errors.js';
import type { Message } from '../../messages/message.js';
import { cube } from '../../puzzles/cube/cube.js';
import type { Outline } from '../../scan/outline/grid.js';
import { inWorker } from '../../scan/in-worker.js';
import { lookAgain } from '../../scan/look-again.js';
import { isTooLarge, MAX_MEGAPIXELS } from '../../scan/picture.js';
import type { Picture } from '../../scan/picture.js';
import type { Verdict } from '../../scan/reading/read-cube.js';
import type { View } from '../../scan/outline/sample.js';
import { candidateFor, commonSize, whyNotOneSize } from '../../scan/sizes.js';
import { gridInMiddle } from './outlines.js';
import type { CubeReading, Incoming, Photo, Samples, ScanState } from './photos.js';
import type { Surveyed } from './results.js';
import { seenIn, whyNothingNew } from './seen.js';

/** The scanner's work on photos, which is fetched on demand. It changes no state. */

export { warmUp } from './warm-up.js';

/** Tells a photo's size without decoding it. Only a page can. */
export type SizeOf = (file: Blob) => Promise<{ width: number; height: number }>;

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

async function samplesAt(picture: Picture, { size, corners }: Outline): Promise<Samples> {
  const { colors, covered } = await inWorker('sampleView', { picture, outline: { size, corners } });
  // They are stored, so they have no more digits than matter.
  return {
    size,
    corners,
    colors: colors.map((color) => color.map(Math.round)),
    covered: covered.map((chance) => Math.round(1000 * chance) / 1000),
  };
}

/**
 * Looks for a cube in one picture, unless the camera has found it.
 *
 * @param expected The size that the photos so far have.
 */
export async function examine(
  { id, fileName, outline }: Incoming,
  picture: Picture,
  expected?: number,
): Promise<Photo> {
  const candidates = outline
    ? [{ size: outline.size, corners: outline.corners, score: 1 }]
    : await inWorker('findViews', { picture, expected });
  const found = candidates.at(0);
  const { size, corners } = found ?? gridInMiddle(picture, expected ?? 3, true);
  return {
    id,
    width: picture.width,
    height: picture.height,
    candidates,
    searchedFor: expected,
    grid: { size, corners },
    samples: found && (await samplesAt(picture, found)),
    fileName,
    isNew: true,
  };
}

/** Whether a view shows a face that some photos don't, or why it is of no use with them. */
export async function addsTo(photos: readonly Photo[], view: View): Promise<boolean | Message> {
  const all = photos.flatMap(({ samples }) => samples ?? []);
  if (!all.length) return true;
  const views = all.filter(({ size }) => size === view.size);
  const [found, expected] = [view, all[0]].map(({ size }) => cube.name(size));
  if (!views.length) return photoMessages.otherSize({ found, expected });
  const coverage = await inWorker('coverageOf', [...views, view]);
  return coverage.isComplete || coverage.views[views.length].repeats === undefined;
}

const isSameOutline = (a: Outline, b?: Outline): boolean =>
  a.size === b?.size && String(a.corners) === String(b.corners);

function readingOf(size: number, verdict: Verdict, couldBeMirrored: boolean): CubeReading {
  const { scan, rivals, doubts, asSeen } = verdict;
  const { colors, uncertain, scheme } = scan;
  const mayBeMirrored = couldBeMirrored && verdict.mayBeMirrored;
  return { size, cubes: [colors, ...rivals], scheme, uncertain, doubts, asSeen, mayBeMirrored };
}

/** Finds the size that suits all photos, and samples anew each one whose view of that size lies elsewhere. */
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
    if (picture) changes.set(id, { ...look, grid, samples: await samplesAt(picture, grid) });
    else problems.push(photoMessages.pixelsGone({ number: index + 1 }));
  }
  return { size, changes, problems };
}

/** The scanner's refusal as the page says it. The scanner numbers the views, and not every photo has one. */
function whyRefused({ code }: Message, blamed: readonly number[]): Message {
  const numbers = blamed.map((index) => index + 1);
  const [first, number] = numbers;
  if (code === 'scan.noColors') return scanMessages.noColors({ numbers });
  return number
    ? photoMessages.misfitPair({ first, number })
    : photoMessages.misfit({ number: first });
}

/** Reads all photos together: their size, what they have seen, and the cube once that is all six faces. */
export async function survey(
  { photos, areMirrored }: ScanState,
  pictures: readonly (Picture | undefined)[],
): Promise<Surveyed> {
  const { size, changes, problems } = await agreeOnSize(photos, pictures);
  const all = photos.map(({ id, samples }) => changes.get(id)?.samples ?? samples);
  const views = all.filter((samples): samples is Samples => samples?.size === size);
  const photoOf = (view: number): number => all.indexOf(views[view]);
  const read = (): Promise<Verdict> => inWorker('readCube', { views, mirrored: areMirrored });
  // Where these may be the whole cube, the other worker reads it meanwhile.
  const mayBeWhole = views.flatMap(({ colors }) => colors).length >= 6 * size ** 2;
  const [coverage, verdict] = await Promise.all([
    inWorker('coverageOf', views),
    mayBeWhole ? read() : undefined,
  ]);
  const { isComplete } = coverage;
  const repeats = coverage.views.flatMap((one, view) => (one.repeats === undefined ? [] : view));
  const found = {
    changes,
    seen: views.length ? seenIn(coverage, views[views.length - 1]) : undefined,
    isComplete,
    blamed: all.flatMap((samples, index) => (samples && samples.size !== size ? index : [])),
    repeats: repeats.map(photoOf),
    reading: undefined,
    problems,
  };
  if (!isComplete || !verdict) {
    const sizes = all.map((samples) => samples?.size ?? size);
    const told = repeats
      .filter((view) => photos[photoOf(view)].isNew)
      .map((view) => whyNothingNew(coverage, view, photoOf));
    if (found.blamed.length) told.push(whyNotOneSize(sizes, size));
    return { ...found, problems: [...problems, ...told] };
  }
  if (verdict.refusal) {
    const blamed = verdict.refusal.pictures.map(photoOf);
    const worst = blamed.at(-1) ?? photoOf(views.length - 1);
    const why = whyRefused(verdict.refusal.message, blamed.length ? blamed : [worst]);
    // Together they show a cube that nobody has, in colours that are bent to fit.
    const rest = views.filter((view) => view !== all[worst]);
    const seen = seenIn(await inWorker('coverageOf', rest), rest[rest.length - 1]);
    return { ...found, seen, blamed, problems: [...problems, why] };
  }
  // The camera's frames are never mirrored, and the others fit them.
  const areFiles = photos.every(({ fileName }) => fileName !== undefined);
  return { ...found, reading: readingOf(size, verdict, areFiles && !areMirrored) };
}
