import type { Point } from '../../core/math/vector.js';
import { SIZES } from '../../scan/grid.js';
import type { Outline } from '../../scan/grid.js';
import { WORKING_SIZE } from '../../scan/picture.js';
import { fieldsOf, listOf, numberBelow, numbersBelow, textOf } from '../store/stored-fields.js';
import { readMessage, writeMessage } from '../store/stored-message.js';
import { hasPhotos, MAX_PHOTOS } from './photos.js';
import type { CubeReading, Incoming, Photo, Samples, ScanState } from './photos.js';

/** The stored form has what was found in each photo, some kilobytes in all. The pixels are attachments. */

const COLORS = 6;

export function writeScanState(state: ScanState): object | undefined {
  const { unread, problems, news } = state;
  if (!hasPhotos(state) && !problems.length) return;
  return {
    ...state,
    unread: !!unread,
    problems: problems.map(writeMessage),
    news: writeMessage(news),
    failure: undefined,
  };
}

/** Reads so many lists of so many finite numbers. */
function readRows(stored: unknown, count: number, length: number): number[][] | undefined {
  const rows = listOf(stored).map(listOf);
  const isRow = (row: unknown[]): boolean => row.length === length && row.every(Number.isFinite);
  return rows.length === count && rows.every(isRow) ? (rows as number[][]) : undefined;
}

const readSize = (stored: unknown): number | undefined => SIZES.find((size) => size === stored);

const readName = (stored: unknown): string | undefined =>
  typeof stored === 'string' ? stored : undefined;

function readOutline(stored: unknown): Outline | undefined {
  const fields = fieldsOf(stored);
  const size = readSize(fields.size);
  const corners = readRows(fields.corners, 4, 2)?.map(([x, y]): Point => [x, y]);
  return size && corners ? { size, corners } : undefined;
}

function readSamples(stored: unknown): Samples | undefined {
  const outline = readOutline(stored);
  const colors = outline && readRows(fieldsOf(stored).colors, outline.size ** 2, 3);
  return outline && colors && { ...outline, colors };
}

function readPhoto(stored: unknown): Photo | undefined {
  const fields = fieldsOf(stored);
  const id = textOf(fields.id);
  const grid = readOutline(fields.grid);
  const [width, height] = [fields.width, fields.height].map((length) =>
    numberBelow(length, 2 * WORKING_SIZE),
  );
  if (!id || !grid || !width || !height) return;
  const candidates = listOf(fields.candidates).flatMap((candidate) => {
    const outline = readOutline(candidate);
    return outline ? { ...outline, score: Number(fieldsOf(candidate).score) || 0 } : [];
  });
  return {
    id,
    width,
    height,
    candidates,
    searchedFor: readSize(fields.searchedFor),
    grid,
    samples: readSamples(fields.samples),
    newFile: readName(fields.newFile),
  };
}

function readIncoming(stored: unknown): Incoming | undefined {
  const { id, fileName, replaces, startsAnew } = fieldsOf(stored);
  if (!textOf(id)) return;
  return {
    id: textOf(id),
    fileName: readName(fileName),
    replaces: readName(replaces),
    startsAnew: !!startsAnew,
  };
}

function readCubeReading(stored: unknown): CubeReading | undefined {
  const fields = fieldsOf(stored);
  const size = readSize(fields.size);
  if (!size) return;
  const stickers = MAX_PHOTOS * size ** 2;
  const cubes = listOf(fields.cubes)
    .map(textOf)
    .filter((letters) => letters.length === stickers && /^[wrgyob]+$/.test(letters));
  const exchanged = numbersBelow(fields.exchanged, COLORS);
  if (!cubes.length) return;
  return {
    size,
    cubes,
    uncertain: numbersBelow(fields.uncertain, stickers) ?? [],
    doubts: numbersBelow(fields.doubts, stickers) ?? [],
    exchanged: exchanged?.length === 2 ? exchanged : undefined,
  };
}

export function readScanState(stored: unknown): ScanState {
  const fields = fieldsOf(stored);
  const photos = listOf(fields.photos)
    .flatMap((photo) => readPhoto(photo) ?? [])
    .slice(0, MAX_PHOTOS);
  return {
    photos,
    incoming: listOf(fields.incoming).flatMap((one) => readIncoming(one) ?? []),
    centers: listOf(fields.centers).map((color) => numberBelow(color, COLORS)),
    blamed: numbersBelow(fields.blamed, photos.length) ?? [],
    reading: readCubeReading(fields.reading),
    unread: fields.unread ? {} : undefined,
    isAwaited: !!fields.isAwaited,
    isPainted: !!fields.isPainted,
    areMirrored: !!fields.areMirrored,
    opened: readName(fields.opened),
    problems: listOf(fields.problems).flatMap((problem) => readMessage(problem) ?? []),
    news: readMessage(fields.news),
  };
}
