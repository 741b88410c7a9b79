import type { Point } from '../../model/core/math/vector.js';
import type { Sighting } from '../../model/scan/find-face.js';
import type { Outline } from '../../model/scan/grid.js';
import type { Picture, Rgb } from '../../model/scan/picture.js';
import type { Verdict } from '../../model/scan/read-cube.js';
import { loadScanner } from '../base/on-demand.js';
import type { Notice } from '../messages/notice.js';

export type Scanning = Awaited<ReturnType<typeof loadScanner>>;

/** A picture of one face. It has no colours until its grid has been found or placed by hand. */
export interface Shot extends Outline {
  readonly picture: Picture;
  /** Its file's. */
  readonly name?: string;
  /** The faces of each size that it may show. A grid that is placed by hand is the only one. */
  readonly sightings: readonly Sighting[];
  readonly colors?: readonly Rgb[];
}

/** Up to six pictures of a cube. Whenever all six have a grid, they are read. */
export class Album {
  /** There once a picture has been taken. */
  scanning?: Scanning;
  readonly shots: Shot[] = [];
  /** A guess at each shot's centre. */
  centers: (number | undefined)[] = [];
  /** The shots that the last reading found fault with. */
  blamed: readonly number[] = [];
  /** The last reading, if its colours lie as in a mirror. */
  mirrored?: Verdict;
  /** The shot that is open, and the one that the next picture replaces. */
  chosen?: number;
  replacing?: number;
  /** The files that have just come. One with no face is reported once, after a harder look. */
  readonly #unreported = new Set<string | undefined>();
  #jobs = 0;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #notice: Notice;
  readonly #onChange: () => void;
  readonly #onScan: (verdict: Verdict) => void;

  constructor(notice: Notice, onChange: () => void, onScan: (verdict: Verdict) => void) {
    this.#notice = notice;
    this.#onChange = onChange;
    this.#onScan = onScan;
  }

  get isBusy(): boolean {
    return this.#jobs > 0;
  }

  get isFull(): boolean {
    return this.shots.length === 6 && this.replacing === undefined;
  }

  /**
   * A file that can't be used is named in the message, and the others are taken. A seventh takes the place
   * of one that is there twice, or that the last reading found fault with. Six more take the place of all.
   */
  addFiles(files: readonly File[]): Promise<void> {
    return this.#change(async (scanning, problems) => {
      const old = this.isFull && files.length >= 6 ? this.shots.splice(0) : [];
      if (this.isFull) this.replacing = this.blamed.at(-1);
      // As many as there is room for are decoded ahead, while the earlier ones are searched.
      const ahead = files.slice(0, 6 - this.shots.length).map((file) => decoded(file, scanning));
      for (const [index, file] of files.entries()) {
        if (this.isFull) this.replacing = await this.#double(scanning);
        if (this.isFull) {
          const names = files
            .slice(index)
            .map(({ name }) => name)
            .join(', ');
          problems.push(
            `There are six pictures already, so this was left out: ${names}. Clear starts anew.`,
          );
          return;
        }
        const picture = await (ahead[index] ?? decoded(file, scanning));
        if (typeof picture === 'string') problems.push(`${file.name} ${picture}.`);
        else {
          const { name } = file;
          this.#put({ ...(await this.#shotOf(picture, scanning)), name });
          this.#unreported.add(name);
        }
      }
      this.replacing = undefined;
      if (!this.shots.length) this.shots.push(...old);
    });
  }

  /** A shot that shows the same face as an earlier one. Two faces of a 2x2x2 can well be the same. */
  async #double({ inWorker }: Scanning): Promise<number | undefined> {
    const faces = this.shots.map(({ colors = [] }) => colors);
    for (const [index, { length }] of faces.entries())
      if (length > 4 && (await inWorker('duplicateOf', faces.slice(0, index + 1))) >= 0)
        return index;
  }

  /** A frame with no face in it is passed over, and a face that is there already is taken anew. */
  addFrame(picture: Picture): Promise<void> {
    return this.#change(async (scanning, problems) => {
      const shot = await this.#shotOf(picture, scanning);
      const { colors } = shot;
      if (!colors)
        return void problems.push(
          'No face was found. Hold one close and square on, and try again.',
        );
      const others = this.shots.filter((shot) => shot.colors);
      const twin =
        others[
          await scanning.inWorker('duplicateOf', [
            ...others.map((shot) => shot.colors ?? []),
            colors,
          ])
        ];
      // Two faces of a 2x2x2 can well be the same.
      const isTwin = twin && shot.size > 2;
      if (isTwin) this.replacing ??= this.shots.indexOf(twin);
      if (this.isFull) return;
      const at = this.#put(shot);
      this.#notice.say(
        `Picture ${at + 1} ${isTwin ? 'showed this face, and is taken anew' : 'is taken'}.`,
      );
    });
  }

  /** Moves a corner of the open shot's grid, unless that would fold the grid over. */
  moveCorner(corner: number, [x, y]: Point): void {
    const shot = this.shots[this.chosen ?? -1];
    if (!shot) return;
    const { width, height } = shot.picture;
    const corners = shot.corners.with(corner, [
      Math.max(0, Math.min(width, x)),
      Math.max(0, Math.min(height, y)),
    ]);
    if (this.scanning?.isConvex(corners)) this.shots[this.chosen ?? 0] = { ...shot, corners };
    this.#onChange();
  }

  /** Reads the open shot with its grid as it now lies. */
  useGrid(): Promise<void> {
    const index = this.chosen ?? -1;
    return this.#change(async (scanning) => {
      const shot = this.shots[index];
      if (shot) this.shots[index] = withGrid(shot, shot.corners, scanning);
    });
  }

  /** Gives the open shot's grid another number of rows. */
  resize(size: number): void {
    const shot = this.shots[this.chosen ?? -1];
    if (shot) this.shots[this.chosen ?? 0] = { ...shot, size };
    this.#onChange();
  }

  /** Reads all shots as if they were seen in a mirror. */
  unmirror(): Promise<void> {
    return this.#change(async (scanning) => {
      for (const [index, shot] of this.shots.entries())
        this.shots[index] = withGrid(shot, [...shot.corners].reverse(), scanning);
    });
  }

  async #shotOf(picture: Picture, { inWorker, sampleFace }: Scanning): Promise<Shot> {
    const sightings = await inWorker('findFaces', { picture });
    const [outline = { size: this.shots[0]?.size ?? 3, corners: middleOf(picture) }] = sightings;
    return {
      ...outline,
      picture,
      sightings,
      colors: sightings.length ? sampleFace(picture, outline) : undefined,
    };
  }

  /** Removes one shot, or all. */
  remove(index?: number): Promise<void> {
    this.chosen = this.replacing = undefined;
    return this.#change(
      async () => void this.shots.splice(index ?? 0, index === undefined ? 6 : 1),
    );
  }

  #put(shot: Shot): number {
    const at = this.replacing ?? this.shots.length;
    this.shots[at] = shot;
    this.replacing = undefined;
    this.#onChange();
    return at;
  }

  /** Makes one change at a time, and reads the cube after it. */
  #change(work: (scanning: Scanning, problems: string[]) => Promise<void>): Promise<void> {
    this.#jobs++;
    this.#notice.say('');
    const done = this.#queue.then(async () => {
      const problems: string[] = [];
      try {
        const before = [...this.shots];
        await work((this.scanning ??= await loadScanner()), problems);
        const isSame =
          before.length === this.shots.length && before.every((shot, i) => shot === this.shots[i]);
        if (!isSame) await this.#read(this.scanning, problems);
      } catch (error) {
        problems.push((error as Error).message);
      }
      if (problems.length) this.#notice.fail(problems.join(' '));
      this.#jobs--;
      this.#onChange();
    });
    return (this.#queue = done);
  }

  async #read(scanning: Scanning, problems: string[]): Promise<void> {
    const { inWorker, commonSize, sightingFor, sampleFace, whyNotOneSize } = scanning;
    const found = await scanning.lookAgain(this.shots);
    const size = commonSize(found);
    for (const [index, shot] of this.shots.entries()) {
      const sightings = found[index];
      const outline = sightingFor(sightings, size);
      const isNew =
        sightings !== shot.sightings || shot.colors?.length !== (outline?.size ?? 0) ** 2;
      if (outline && isNew)
        this.shots[index] = {
          ...shot,
          ...outline,
          sightings,
          colors: sampleFace(shot.picture, outline),
        };
    }
    for (const [index, { colors, name }] of this.shots.entries()) {
      if (colors || !this.#unreported.delete(name)) continue;
      this.chosen = index;
      problems.push(
        `No face was found in ${name}. Drag the corners of picture ${index + 1} onto it, or replace it.`,
      );
    }
    this.#unreported.clear();
    const faces = this.shots.flatMap(({ colors }) =>
      colors?.length === size ** 2 ? [colors] : [],
    );
    const centers = size % 2 ? await inWorker('guessCenters', faces) : [];
    this.centers = this.shots.map(({ colors }) => colors && centers[faces.indexOf(colors)]);
    this.mirrored = undefined;
    this.blamed = this.shots.flatMap(({ colors }, index) =>
      colors && !faces.includes(colors) ? index : [],
    );
    // With fewer, it is too early to say which size is meant.
    if (this.blamed.length && this.shots.length > 2)
      problems.push(
        whyNotOneSize(
          this.shots.map((shot) => (shot.colors ? shot : { ...shot, size })),
          size,
        ),
      );
    if (faces.length < 6) return;
    const verdict = await inWorker('readCube', faces);
    if (!verdict.refusal) return this.#onScan(verdict);
    this.mirrored = verdict.exchanged && verdict;
    this.blamed = verdict.refusal.pictures;
    problems.push(verdict.refusal.message);
  }
}

/** A shot that is read between some corners. Those that are drawn stay clockwise. */
function withGrid(shot: Shot, corners: readonly Point[], { sampleFace }: Scanning): Shot {
  const outline = { size: shot.size, corners };
  return {
    ...shot,
    sightings: [{ ...outline, score: 1 }],
    colors: sampleFace(shot.picture, outline),
  };
}

function middleOf({ width, height }: Picture): Point[] {
  const reach = Math.min(width, height) / 4;
  return [-1, 1, 1, -1].map((x, i) => [
    width / 2 + x * reach,
    height / 2 + (i < 2 ? -reach : reach),
  ]);
}

/** A file's picture, or why it has none. */
async function decoded(file: File, { inWorker, whyTooLarge }: Scanning): Promise<Picture | string> {
  // An image element tells the size from the file's header, before anything is decoded.
  const image = new Image();
  await new Promise((resolve) => {
    image.onload = image.onerror = resolve;
    image.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(image.src);
  try {
    return (
      whyTooLarge(image.naturalWidth, image.naturalHeight) ||
      ((await inWorker('decode', file)) ??
        "isn't a picture that this browser can read. Use JPEG or PNG")
    );
  } catch (error) {
    return `was not read. ${(error as Error).message.replace(/\.$/, '')}`;
  }
}
