import type { Message } from '../../messages/message.js';
import type { Candidate } from '../../scan/find-views.js';
import type { Outline } from '../../scan/grid.js';
import type { Rgb } from '../../scan/picture.js';

/** One for each face. */
export const MAX_PHOTOS = 6;

/** The colours of a face, row by row, and where in its photo they were taken. */
export interface Samples extends Outline {
  readonly colors: readonly Rgb[];
}

/** A picture of one face, at the scanner's working size. */
export interface Photo {
  /** That of the attachment with its pixels. */
  readonly id: string;
  readonly width: number;
  readonly height: number;
  /** The faces of each size that it may show. A grid that is placed by hand is the only one. */
  readonly candidates: readonly Candidate[];
  /** The size that a second look has been taken for. */
  readonly searchedFor?: number;
  /** The grid as it is drawn. The user may have moved it since it was sampled. */
  readonly grid: Outline;
  /** There once a face has been found, or placed by hand. */
  readonly samples?: Samples;
  /** Its file's name, until it has been read with the others. If it has no face then, that is said once. */
  readonly newFile?: string;
}

/** A file or a camera frame that waits to be looked at. */
export interface Incoming {
  /** That of the attachment with the file or its pixels. */
  readonly id: string;
  /** A camera frame has none. */
  readonly fileName?: string;
  /** The id of the photo whose place it takes, if that is still there. */
  readonly replaces?: string;
  /** Whether it is of another set of six, so that it takes the place of all. */
  readonly startsAnew?: boolean;
}

/** The cube that six photos show, in colour letters. */
export interface CubeReading {
  readonly size: number;
  /** The likeliest first. */
  readonly cubes: readonly string[];
  /** The stickers to check in the first cube, and those that are in doubt whichever it is. */
  readonly uncertain: readonly number[];
  readonly doubts: readonly number[];
  /** If its colours lie as in a mirror: the two that it has under each other's names. */
  readonly exchanged?: readonly number[];
}

/** What reading the photos together has found. */
export interface Findings {
  /** A guess at the colour of each photo's centre. */
  readonly centers: readonly (number | undefined)[];
  /** The indexes of the photos that are at fault. */
  readonly blamed: readonly number[];
  /** A cube that is not in Paint yet: the user is asked about a mirror, or had gone on when it was read. */
  readonly reading?: CubeReading;
}

export interface ScanState extends Findings {
  readonly photos: readonly Photo[];
  readonly incoming: readonly Incoming[];
  /** There while the photos have changed since they were read together. Each change makes a new one. */
  readonly unread?: object;
  /** Whether the last thing that the user did was with the photos. Only then may a reading go into Paint unasked. */
  readonly isAwaited: boolean;
  /** Whether the photos have made a painting. They are done with once a painting is applied. */
  readonly isPainted: boolean;
  /** Whether the user has said that the pictures are mirror images. */
  readonly areMirrored: boolean;
  /** The id of the photo whose grid is being edited. */
  readonly opened?: string;
  /** What has gone wrong since the user last did something, and what has gone well. */
  readonly problems: readonly Message[];
  readonly news?: Message;
  /** Why the reading has stopped, such as a failed fetch. It waits for another try, or a reload. */
  readonly failure?: Message;
}

export const NO_PHOTOS: ScanState = {
  photos: [],
  incoming: [],
  centers: [],
  blamed: [],
  reading: undefined,
  unread: undefined,
  isAwaited: false,
  isPainted: false,
  areMirrored: false,
  opened: undefined,
  problems: [],
  news: undefined,
  failure: undefined,
};

export const isReading = ({ incoming, unread, failure }: ScanState): boolean =>
  !failure && (incoming.length > 0 || !!unread);

export const hasPhotos = ({ photos, incoming }: ScanState): boolean =>
  photos.length > 0 || incoming.length > 0;

/** Whether there is a place for one more picture, which may be that of the photo with some id. */
export const hasRoom = ({ photos }: ScanState, replaces?: string): boolean =>
  photos.length < MAX_PHOTOS || photos.some(({ id }) => id === replaces);

export const attachmentsIn = ({ photos, incoming }: ScanState): string[] =>
  [...photos, ...incoming].map(({ id }) => id);
