import { photoMessages } from '../../messages/en/photos.js';
import type { Message } from '../../messages/message.js';
import { Command } from '../store/command.js';
import { withPhotos } from './commands.js';
import { scanFeature } from './feature.js';
import { hasRoom, MAX_PHOTOS } from './photos.js';
import type { Findings, Incoming, Photo, ScanState } from './photos.js';

/** The commands that bring the scanner's results into the work. A result that is no longer wanted does nothing. */

/** What the scanner has made of one incoming picture. */
export interface Examined {
  readonly photo: Photo;
  /** The id of a photo that shows the same face as this one, or as another. */
  readonly double?: string;
}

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

/** The index that a new photo gets: that of the first of some ids that is there, or else the next. */
function placeAmong(photos: readonly Photo[], ...ids: (string | undefined)[]): number {
  const places = ids.map((id) => photos.findIndex((photo) => photo.id === id));
  return places.find((place) => place >= 0) ?? photos.length;
}

function withPhotoAt(state: ScanState, place: number, photo: Photo): Partial<ScanState> {
  const photos = state.photos.toSpliced(place, 1, photo);
  // Frames that were captured while the last face was being read come too late.
  const isWanted = ({ fileName, replaces }: Incoming): boolean =>
    fileName !== undefined || hasRoom({ ...state, photos }, replaces);
  return { ...withPhotos(state, photos), incoming: state.incoming.filter(isWanted) };
}

/** Where there is no room, a file takes the place of a face that is there twice. Failing that, the rest are left out. */
function withFile(
  state: ScanState,
  item: Incoming,
  { photo, double }: Examined,
): Partial<ScanState> {
  const { photos, incoming, problems } = state;
  if (item.startsAnew) {
    const rest = incoming.map((other) => ({ ...other, startsAnew: false }));
    return { ...withPhotos(state, [photo]), incoming: rest, areMirrored: false };
  }
  const place = placeAmong(photos, item.replaces, photos.length < MAX_PHOTOS ? undefined : double);
  if (place < MAX_PHOTOS) return withPhotoAt(state, place, photo);
  const leftOut = incoming.filter((other) => !other.startsAnew && !hasRoom(state, other.replaces));
  const names = [item, ...leftOut].flatMap(({ fileName }) => fileName ?? []);
  return {
    incoming: incoming.filter((other) => !leftOut.includes(other)),
    problems: [...problems, photoMessages.leftOut({ names })],
  };
}

/** A frame with no face in it is passed over, and a face that is there already is taken anew. */
function withFrame(
  state: ScanState,
  item: Incoming,
  { photo, double }: Examined,
): Partial<ScanState> {
  if (!hasRoom(state, item.replaces)) return {};
  if (!photo.samples) return { problems: [photoMessages.noFaceInFrame()] };
  const place = placeAmong(state.photos, item.replaces, double);
  const isAnew = double !== undefined && state.photos[place]?.id === double;
  const news = (isAnew ? photoMessages.takenAnew : photoMessages.taken)({ number: place + 1 });
  return { ...withPhotoAt(state, place, photo), problems: [], news };
}

export const placePhoto = (item: Incoming, examined: Examined): Command =>
  settleIncoming(item, (state) =>
    (item.fileName === undefined ? withFrame : withFile)(state, item, examined),
  );

/** @param unread That of the state which was surveyed. */
export const finishSurvey = (unread: object, surveyed: Surveyed): Command =>
  new Command(({ work }) => {
    const state = scanFeature.of(work);
    if (state.unread !== unread) return;
    const { changes, problems, ...findings } = surveyed;
    const photos = state.photos.map((photo) => ({ ...photo, ...changes.get(photo.id) }));
    const faceless = photos.filter(({ samples, newFile }) => !samples && newFile !== undefined);
    const reports = faceless.map((photo) =>
      photoMessages.noFaceInFile({ name: photo.newFile ?? '', number: photos.indexOf(photo) + 1 }),
    );
    scanFeature.set(work, {
      ...findings,
      photos: photos.map((photo) => ({ ...photo, newFile: undefined })),
      unread: undefined,
      opened: faceless.at(-1)?.id ?? state.opened,
      problems: [...state.problems, ...reports, ...problems],
    });
  });

export const failReading = (failure: Message): Command =>
  new Command(({ work }) => scanFeature.set(work, { failure }));
