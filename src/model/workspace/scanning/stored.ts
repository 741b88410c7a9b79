import type { Point } from '../../core/math/vector.js';
import { COLORS } from '../../core/puzzle/scheme.js';
import { CUBE } from '../../puzzles/cube/cube.js';
import { facesOf, SIZES } from '../../scan/outline/grid.js';
import type { Outline } from '../../scan/outline/grid.js';
import { WORKING_SIZE } from '../../scan/picture.js';
import { fieldsOf, listOf, numberBelow, numbersBelow, textOf } from '../store/stored-fields.js';
import { readMessage, writeMessage } from '../store/stored-message.js';
import { readScheme, writeScheme } from '../store/stored-scheme.js';
import { ANGLES, hasPhotos, MAX_PHOTOS } from './photos.js';
import type { CubeReading, Incoming, Photo, Samples, ScanState, Seen } from './photos.js';

/** The stored form has what was found in each photo, some kilobytes in all. The pixels are attachments. */

const FACES = 6;

export function writeScanState(state: ScanState): object | undefined {
  const { unread, problems, reading } = state;
  if (!hasPhotos(state) && !problems.length) return;
  return {
    ...state,
    unread: !!unread,
    problems: problems.map(writeMessage),
    reading: reading && { ...reading, scheme: writeScheme(reading.scheme) },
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
  const rows = readRows(fields.corners, 4, 2) ?? readRows(fields.corners, 7, 2);
  const corners = rows?.map(([x, y]): Point => [x, y]);
  return size && corners ? { size, corners } : undefined;
}

function readSamples(stored: unknown): Samples | undefined {
  const outline = readOutline(stored);
  if (!outline) return;
  const fields = fieldsOf(stored);
  const count = facesOf(outline).length * outline.size ** 2;
  const colors = readRows(fields.colors, count, 3);
  const [covered] = readRows([fields.covered], 1, count) ?? [];
  return colors && covered && { ...outline, colors, covered };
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
    fileName: readName(fields.fileName),
    isNew: !!fields.isNew,
  };
}

function readIncoming(stored: unknown): Incoming | undefined {
  const { id, fileName, outline, replaces, startsAnew } = fieldsOf(stored);
  if (!textOf(id)) return;
  return {
    id: textOf(id),
    fileName: readName(fileName),
    outline: readOutline(outline),
    replaces: listOf(replaces).map(textOf),
    startsAnew: !!startsAnew,
  };
}

function readCubeReading(stored: unknown): CubeReading | undefined {
  const fields = fieldsOf(stored);
  const size = readSize(fields.size);
  if (!size) return;
  const stickers = FACES * size ** 2;
  const isCube = (letters: string): boolean =>
    letters.length === stickers && /^[wrgyob]+$/.test(letters);
  const cubes = listOf(fields.cubes).map(textOf).filter(isCube);
  if (!cubes.length) return;
  return {
    size,
    cubes,
    scheme: readScheme(fields.scheme, CUBE),
    uncertain: numbersBelow(fields.uncertain, stickers) ?? [],
    doubts: numbersBelow(fields.doubts, stickers) ?? [],
    asSeen: [textOf(fields.asSeen)].find(isCube),
    mayBeMirrored: !!fields.mayBeMirrored,
  };
}

function readSeen(stored: unknown): Seen | undefined {
  const fields = fieldsOf(stored);
  const size = readSize(fields.size);
  const colors = listOf(fields.colors).map(
    (color) => /^#[\da-f]{6}$/.exec(textOf(color))?.[0] ?? '',
  );
  const missing = numbersBelow(fields.missing, FACES);
  const hold = CUBE.solid.allRotations.find((one) => one === fields.hold);
  const angle = ANGLES.find((one) => one === fields.angle);
  if (!size || colors.length !== FACES * size ** 2 || !missing || hold === undefined || !angle)
    return;
  const centers = listOf(fields.centers)
    .map(textOf)
    .filter((name) => Object.hasOwn(COLORS, name));
  return { size, colors, missing, centers, hold, angle, isPlaced: !!fields.isPlaced };
}

export function readScanState(stored: unknown): ScanState {
  const fields = fieldsOf(stored);
  const photos = listOf(fields.photos)
    .flatMap((photo) => readPhoto(photo) ?? [])
    .slice(0, MAX_PHOTOS);
  return {
    photos,
    incoming: listOf(fields.incoming).flatMap((one) => readIncoming(one) ?? []),
    seen: readSeen(fields.seen),
    isComplete: !!fields.isComplete,
    repeats: numbersBelow(fields.repeats, photos.length) ?? [],
    blamed: numbersBelow(fields.blamed, photos.length) ?? [],
    reading: readCubeReading(fields.reading),
    unread: fields.unread ? {} : undefined,
    isAwaited: !!fields.isAwaited,
    isPainted: !!fields.isPainted,
    areMirrored: !!fields.areMirrored,
    opened: readName(fields.opened),
    problems: listOf(fields.problems).flatMap((problem) => readMessage(problem) ?? []),
  };
}
