import { photoMessages } from '../../messages/en/photos.js';
import type { Message } from '../../messages/message.js';
import { Command } from '../store/command.js';
import { withPhotos } from './commands.js';
import { scanFeature } from './feature.js';
import { MAX_PHOTOS, wantsFrame } from './photos.js';
import type { Findings, Incoming, Photo, ScanState } from './photos.js';

/** The commands that bring the scanner's results into the work. A result that is no longer wanted does nothing. */

/** What the scanner has made of all photos together. */
export interface Surveyed extends Findings {
  /** By id, the fields that a second look or another size has changed. */
  readonly changes: ReadonlyMap<string, Partial<Photo>>;
  readonly problems: readonly Message[];
}

/** Takes an item off the queue. `fields` gets the state without it. */
const settleIncoming = (
  item: Incoming,
  fields: (state: ScanState) => Partial<ScanState>,
): Command =>
  new Command(({ work }) => {
    const state = scanFeature.of(work);
    const incoming = state.incoming.filter(({ id }) => id !== item.id);
    if (incoming.length === state.incoming.length) return;
    scanFeature.set(work, { incoming, ...fields({ ...state, incoming }) });
  });

export const rejectIncoming = (item: Incoming, problem: Message): Command =>
  settleIncoming(item, ({ problems }) => ({ problems: [...problems, problem] }));

/** The index that a new photo gets: that of one that it replaces, or the next, or with no room that of a repeat. */
function placeOf({ replaces }: Incoming, { photos, repeats }: ScanState): number {
  const places = replaces.map((id) => photos.findIndex((photo) => photo.id === id));
  const spare = photos.length < MAX_PHOTOS ? undefined : repeats.at(-1);
  return places.find((place) => place >= 0) ?? spare ?? photos.length;
}

export const placePhoto = (item: Incoming, photo: Photo): Command =>
  settleIncoming(item, (state) => {
    const { photos, incoming, problems } = state;
    const isFrame = item.fileName === undefined;
    if (item.startsAnew) {
      const rest = incoming.map((other) => ({ ...other, startsAnew: false }));
      return { ...withPhotos(state, [photo]), seen: undefined, incoming: rest, areMirrored: false };
    }
    if (isFrame && !photo.samples) return { problems: [photoMessages.noCubeInFrame()] };
    const place = placeOf(item, state);
    if (place < MAX_PHOTOS) return withPhotos(state, photos.toSpliced(place, 1, photo));
    const names = [item, ...incoming].flatMap(({ fileName }) => fileName ?? []);
    const leftOut = photoMessages.leftOut({ most: MAX_PHOTOS, names });
    return { incoming: [], problems: [...problems, leftOut] };
  });

/** @param unread That of the state which was surveyed. */
export const finishSurvey = (unread: object, surveyed: Surveyed): Command =>
  new Command(({ work }) => {
    const state = scanFeature.of(work);
    if (state.unread !== unread) return;
    const { changes, problems, ...findings } = surveyed;
    const photos = state.photos.map((photo) => ({ ...photo, ...changes.get(photo.id) }));
    // A whole cube has no need of them.
    const cubeless = findings.isComplete
      ? []
      : photos.filter(({ samples, isNew }) => !samples && isNew);
    const reports = cubeless.map((photo) =>
      photoMessages.noCubeInFile({ name: photo.fileName ?? '', number: photos.indexOf(photo) + 1 }),
    );
    // Frames that were taken while the last face was being read come too late.
    const isWanted = ({ fileName, replaces }: Incoming): boolean =>
      fileName !== undefined || wantsFrame({ ...state, ...findings }, replaces);
    scanFeature.set(work, {
      ...findings,
      photos: photos.map((photo) => ({ ...photo, isNew: false })),
      incoming: state.incoming.filter(isWanted),
      unread: undefined,
      opened: cubeless.at(-1)?.id ?? state.opened,
      problems: [...state.problems, ...reports, ...problems],
    });
  });

export const failReading = (failure: Message): Command =>
  new Command(({ work }) => scanFeature.set(work, { failure }));
