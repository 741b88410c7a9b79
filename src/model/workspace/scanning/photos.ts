import type { Hold } from '../../core/puzzle/hold.js';
import type { Scheme } from '../../core/puzzle/scheme.js';
import type { Message } from '../../messages/message.js';
import type { Candidate } from '../../scan/outline/find-views.js';
import type { Outline } from '../../scan/outline/grid.js';
import type { View } from '../../scan/outline/sample.js';

/** Enough for each face twice. */
export const MAX_PHOTOS = 12;

/** The stickers of a view, and where in its photo they were taken. */
export interface Samples extends Outline, View {}

/** A picture of one face or three, at the scanner's working size. */
export interface Photo {
  /** That of the attachment with its pixels. */
  readonly id: string;
  readonly width: number;
  readonly height: number;
  /** The views of each size that it may show. A grid that is placed by hand is the only one. */
  readonly candidates: readonly Candidate[];
  /** The size that a second look has been taken for. */
  readonly searchedFor?: number;
  /** The grid as it is drawn. The user may have moved it since it was sampled. */
  readonly grid: Outline;
  /** There once a cube has been found, or placed by hand. */
  readonly samples?: Samples;
  /** A camera frame has none. */
  readonly fileName?: string;
  /** Until it has been read with the others. If it then shows nothing, or nothing new, that is said once. */
  readonly isNew: boolean;
}

/** A file or a camera frame that waits to be looked at. */
export interface Incoming {
  /** That of the attachment with the file or its pixels. */
  readonly id: string;
  /** A camera frame has none. */
  readonly fileName?: string;
  /** Where the camera has found the cube in a frame. */
  readonly outline?: Outline;
  /** The ids of photos. It takes the place of the first that is still there. */
  readonly replaces: readonly string[];
  /** Whether it is of another cube, so that it takes the place of all. */
  readonly startsAnew?: boolean;
}

/** The cube that the photos show, in colour letters. */
export interface CubeReading {
  readonly size: number;
  /** The likeliest first. */
  readonly cubes: readonly string[];
  readonly scheme?: Scheme;
  /** The stickers to check in the first cube, and those that are in doubt whichever it is. */
  readonly uncertain: readonly number[];
  readonly doubts: readonly number[];
  /** The cube that the photos plainly show, where that one can't be solved. */
  readonly asSeen?: string;
  /** Whether the user is asked if the photos are mirror images. */
  readonly mayBeMirrored: boolean;
}

/** A picture looks down on a corner, or up at one, or square at a face. */
export const ANGLES = ['above', 'below', 'square'] as const;
export type Angle = (typeof ANGLES)[number];

/** What the photos have shown of the cube so far. */
export interface Seen {
  readonly size: number;
  /** For each slot, the `#rrggbb` that was measured, or empty text. */
  readonly colors: readonly string[];
  /** The faces that no photo shows. */
  readonly missing: readonly number[];
  /** On an odd size, a guess at the names of their centres' colours. */
  readonly centers: readonly string[];
  /** How the cube lies in the last photo. */
  readonly hold: Hold;
  readonly angle: Angle;
  /** Whether it is known on which sides of that photo the missing faces lie. */
  readonly isPlaced: boolean;
}

/** What reading the photos together has found. */
export interface Findings {
  /** It stays while photos that have changed are read again. */
  readonly seen?: Seen;
  /** Whether the photos show all six faces. */
  readonly isComplete: boolean;
  /** The indexes of the photos that are at fault, and of those that add nothing to the ones before. */
  readonly blamed: readonly number[];
  readonly repeats: readonly number[];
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
  /** What has gone wrong since the user last did something. */
  readonly problems: readonly Message[];
  /** Why the reading has stopped, such as a failed fetch. It waits for another try, or a reload. */
  readonly failure?: Message;
}

export const NO_PHOTOS: ScanState = {
  photos: [],
  incoming: [],
  seen: undefined,
  isComplete: false,
  blamed: [],
  repeats: [],
  reading: undefined,
  unread: undefined,
  isAwaited: false,
  isPainted: false,
  areMirrored: false,
  opened: undefined,
  problems: [],
  failure: undefined,
};

export const isReading = ({ incoming, unread, failure }: ScanState): boolean =>
  !failure && (incoming.length > 0 || !!unread);

export const hasPhotos = ({ photos, incoming }: ScanState): boolean =>
  photos.length > 0 || incoming.length > 0;

/** The ids of the photos that show no cube or are at fault, the last first. New photos take their places. */
export const faultyPhotos = ({ photos, blamed }: ScanState): string[] =>
  photos
    .flatMap(({ id, samples }, index) => (!samples || blamed.includes(index) ? id : []))
    .reverse();

/** Whether a camera frame is of use: a face is missing, or it takes the place of a photo that is there. */
export const wantsFrame = (
  { photos, isComplete }: ScanState,
  replaces: readonly string[],
): boolean => !isComplete || photos.some(({ id }) => replaces.includes(id));

export const attachmentsIn = ({ photos, incoming }: ScanState): string[] =>
  [...photos, ...incoming].map(({ id }) => id);
