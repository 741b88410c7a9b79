import type { Point } from '../../core/math/vector.js';
import { scanMessages } from '../../messages/en/scan.js';
import type { Message } from '../../messages/message.js';
import { isConvex } from '../../scan/grid.js';
import type { Outline } from '../../scan/grid.js';
import { Command } from '../store/command.js';
import { scanFeature } from './feature.js';
import { hasRoom, isReading, MAX_PHOTOS } from './photos.js';
import type { Incoming, Photo, ScanState } from './photos.js';

/** What a user does with the photos. `readPhotos` does the work that these leave. */

/** The fields that change with the photos: what was found in the old ones is void. */
export function withPhotos(state: ScanState, photos: readonly Photo[]): Partial<ScanState> {
  const before = (id: string): number => state.photos.findIndex((photo) => photo.id === id);
  return {
    photos,
    centers: photos.map(({ id }) => state.centers[before(id)]),
    blamed: [],
    reading: undefined,
    unread: {},
    isPainted: false,
    opened: photos.find(({ id }) => id === state.opened)?.id,
  };
}

/** A deed that the user waits for the result of. It clears what was said, but for news of a reading under way. */
const deed = (fields: (state: ScanState) => Partial<ScanState> | undefined): Command =>
  new Command(({ work }) => {
    const state = scanFeature.of(work);
    const changed = fields(state);
    if (!changed) return;
    const problems = isReading(state) ? state.problems : [];
    scanFeature.set(work, {
      problems,
      news: undefined,
      failure: undefined,
      isAwaited: true,
      ...changed,
    });
  });

/**
 * Queues some files. The first that can be used takes the place of the photo `replaces`. Where there are six
 * photos already, it takes the place of one that is at fault, and six files take the place of all.
 */
export const queueFiles = (files: readonly Incoming[], replaces?: string): Command =>
  deed((state) => {
    const isFull = !hasRoom(state, replaces);
    const blamed = state.photos[state.blamed.at(-1) ?? -1]?.id;
    const place = {
      replaces: isFull ? blamed : replaces,
      startsAnew: isFull && files.length >= MAX_PHOTOS,
    };
    return { incoming: [...state.incoming, ...files.map((file) => ({ ...file, ...place }))] };
  });

/** Queues a camera frame. One that there is no room for is ignored. */
export const queueFrame = (frame: Incoming): Command =>
  deed((state) =>
    hasRoom(state, frame.replaces) ? { incoming: [...state.incoming, frame] } : undefined,
  );

export const removePhoto = (id: string): Command =>
  deed((state) => {
    const photos = state.photos.filter((photo) => photo.id !== id);
    return { ...withPhotos(state, photos), areMirrored: state.areMirrored && photos.length > 0 };
  });

export const clearPhotos = (): Command => new Command(({ work }) => scanFeature.clear(work));

/** Has the photos read as mirror images. */
export const unmirrorPhotos = (): Command =>
  deed((state) => ({ ...withPhotos(state, state.photos), areMirrored: !state.areMirrored }));

/** Goes on with a reading that has failed. */
export const retryReading = (): Command => deed(() => ({}));

/** Notes that the user has gone on to something else, so that a reading under way won't go into Paint unasked. */
export const stopAwaitingPhotos = (): Command =>
  new Command(({ work }) => scanFeature.set(work, { isAwaited: false }));

/** Shows a message about the camera, or none, in place of the last. */
export const tellOfCamera = (said: { problem?: Message; news?: Message } = {}): Command =>
  new Command(({ work }) => {
    // The question about a mirror stays for as long as its answers do.
    const kept = scanFeature.of(work).reading?.exchanged ? [scanMessages.mirrored()] : [];
    scanFeature.set(work, {
      problems: said.problem ? [...kept, said.problem] : kept,
      news: said.news,
    });
  });

/** Opens a photo's grid to be edited, or closes the one that is open. */
export const openPhoto = (id?: string): Command =>
  new Command(({ work }) => scanFeature.set(work, { opened: id }));

const editGrid = (edit: (photo: Photo) => Outline): Command =>
  new Command(({ work }) => {
    const { photos, opened } = scanFeature.of(work);
    const edited = (photo: Photo): Photo =>
      photo.id === opened ? { ...photo, grid: edit(photo) } : photo;
    if (opened) scanFeature.set(work, { photos: photos.map(edited) });
  });

/** Moves a corner of the open photo's grid, unless that would fold the grid over. */
export const moveCorner = (corner: number, [x, y]: Point): Command =>
  editGrid(({ grid, width, height }) => {
    const within: Point = [Math.max(0, Math.min(width, x)), Math.max(0, Math.min(height, y))];
    const corners = grid.corners.with(corner, within);
    return isConvex(corners) ? { ...grid, corners } : grid;
  });

/** Gives the open photo's grid another number of rows. */
export const resizeGrid = (size: number): Command => editGrid(({ grid }) => ({ ...grid, size }));

/** Closes the open photo, and has it read with its grid as that now lies. */
export const useGrid = (): Command =>
  deed((state) => {
    if (!state.opened) return;
    const photos = state.photos.map((photo) =>
      photo.id === state.opened ? { ...photo, candidates: [{ ...photo.grid, score: 1 }] } : photo,
    );
    return { ...withPhotos(state, photos), opened: undefined };
  });
