import type { Candidate } from '../outline/find-views.js';
import type { Outline } from '../outline/grid.js';
import type { Picture } from '../picture.js';
import type { Capture, IsWanted } from './capture.js';
import type { CameraFrame } from './frame.js';
import { Shutter } from './shutter.js';
import type { CubeFrame, Status } from './shutter.js';
import { Tracker } from './tracker.js';

/** An outline that has been confirmed is checked again after so many frames. */
const SEARCH_EVERY = 20;
/** A photo is meant to show a cube, but a camera mostly sees a room, whose clutter can score nearly this much. */
const MIN_SCORE = 0.6;

/** The work on pixels. A search may take many frames. */
export interface Source {
  /** Waits for the camera's next frame, and follows an outline into it. */
  nextFrame(last?: Outline): Promise<CameraFrame>;
  /** The likeliest cube in a picture. */
  search(picture: Picture, expected?: number): Promise<Candidate | undefined>;
}

/** What to draw over the camera's picture. */
export interface Overlay {
  readonly width: number;
  readonly height: number;
  readonly outline?: Outline;
  readonly status: Status;
}

export interface Owner {
  /** The cube's size, if that is known. */
  expected(): number | undefined;
  readonly isWanted: IsWanted;
  show(overlay: Overlay): void;
  take(capture: Capture): void;
}

/**
 * Runs a camera: follows the cube from frame to frame, and takes the views that are steady and wanted. It has
 * one frame, one search and one question to its owner under way at most, and the frames wait for neither of the others.
 */
export class Viewfinder {
  readonly #tracker = new Tracker();
  readonly #shutter = new Shutter();
  readonly #source: Source;
  readonly #owner: Owner;
  readonly #signal: AbortSignal;
  /** What to do about each answer that has come during a frame. */
  readonly #answers: (() => void)[] = [];
  #isSearching = false;
  #isAsking = false;
  #sinceSearch = 0;

  /** Once the signal is aborted, the owner hears nothing more. */
  constructor(source: Source, owner: Owner, signal: AbortSignal) {
    this.#source = source;
    this.#owner = owner;
    this.#signal = signal;
  }

  /** Resolves when the signal is aborted, and rejects with any failure of the source or the owner. */
  async run(): Promise<void> {
    while (!this.#signal.aborted) {
      const frame = await this.#source.nextFrame(this.#tracker.outline);
      if (this.#signal.aborted) return;
      this.#tracker.followed(frame.cube?.outline);
      this.#shutter.see(frame);
      const wasFollowed = this.#tracker.outline;
      for (const handle of this.#answers.splice(0)) handle();
      if (this.#signal.aborted) return;
      // A new outline is checked against a frame that it has been followed into.
      if (this.#tracker.outline === wasFollowed) this.#search(frame);
      const { ready, status } = this.#shutter;
      if (ready) this.#ask(ready);
      const { width, height } = frame.picture;
      this.#owner.show({ width, height, outline: this.#tracker.shown, status });
    }
  }

  takeByHand(): void {
    this.#give(this.#shutter.takeByHand());
  }

  forget(): void {
    this.#shutter.forget();
  }

  #search(frame: CameraFrame): void {
    const isDue = ++this.#sinceSearch >= SEARCH_EVERY || !this.#shutter.isConfirmed;
    if (this.#isSearching || !isDue) return;
    this.#isSearching = true;
    this.#sinceSearch = 0;
    const followed = frame.cube?.outline;
    const search = this.#source.search(frame.picture, this.#owner.expected() ?? followed?.size);
    this.#betweenFrames(search, (best) => {
      this.#isSearching = false;
      const found = best && best.score >= MIN_SCORE ? best : undefined;
      if (this.#tracker.searched(found, followed)) this.#shutter.confirm(frame);
    });
  }

  #ask(frame: CubeFrame): void {
    if (this.#isAsking) return;
    this.#isAsking = true;
    this.#betweenFrames(this.#owner.isWanted(frame.cube.view), (answer) => {
      this.#isAsking = false;
      if (answer === true) this.#give(this.#shutter.take(frame));
      else this.#shutter.refuse(frame, answer || undefined);
    });
  }

  /** Has `run` handle an answer, or throw its failure, after the frame that is under way when it comes. */
  #betweenFrames<Answer>(promise: Promise<Answer>, handle: (answer: Answer) => void): void {
    promise.then(
      (answer) => this.#answers.push(() => handle(answer)),
      (error: unknown) =>
        this.#answers.push(() => {
          throw error;
        }),
    );
  }

  #give(capture?: Capture): void {
    if (capture && !this.#signal.aborted) this.#owner.take(capture);
  }
}
