import type { Hold, Pose } from '../../model/core/puzzle/hold.js';
import type { Frame } from '../../model/pictures/scene/scene.js';
import { holdAfterStep, shownAs } from '../../model/core/sequence/steps.js';
import type { Step } from '../../model/core/sequence/steps.js';
import { prefersStillness } from '../base/visibility.js';
import { holdMotion, stepMotion, underWay } from '../../model/pictures/scene/motion.js';
import { cancelTick, requestTick } from './frame-loop.js';
import type { LivePicture, PoseChange } from '../../model/pictures/scene/live-picture.js';

export interface Watcher {
  /** Whether someone can see the picture through it. With no such watcher, nothing is animated. */
  readonly seen?: boolean;
  /** The picture has changed. */
  onFrame?(): void;
  /** A motion has begun or ended, or the picture has jumped. `ended` is a step that has just been shown. */
  onBeat?(ended?: ShownStep): void;
}

/** What a player sets to drive the timeline at its own pace. */
export interface Pace {
  /** Of one turn, in milliseconds. */
  readonly duration: number;
  /** Whether the picture stands still, even in the middle of a turn. */
  readonly frozen: boolean;
}

/** Of one turn, in milliseconds. */
const DURATION = 200;
/** Further behind than so many beats, the picture jumps. */
const MAX_BEHIND = 200;

export interface ShownStep extends Step {
  /** Where it left the cursor. */
  readonly position: bigint;
}

/** One motion that waits its turn: a step, or a change to a hold. */
interface Beat {
  readonly change: Step | Hold;
  readonly ends?: ShownStep;
}

/** A frame that comes later than this, in milliseconds, doesn't make the picture skip. */
const LONGEST_FRAME = 100;

/** How many beats' worth of time some milliseconds are. The more are waiting, the faster they go. */
const beatsIn = (elapsed: number, duration: number, waiting: number): number =>
  (Math.min(elapsed, LONGEST_FRAME) * (1 + Math.max(0, waiting - 2) / 3)) / duration;

/**
 * Takes the beats that are over off a queue.
 *
 * @param passed The time since the first began, in beats.
 */
function advance(
  frame: Frame,
  queue: Beat[],
  passed: number,
): [frame: Frame, passed: number, ended: Beat[]] {
  const ended: Beat[] = [];
  while (queue.length) {
    const [{ change }] = queue;
    const motion =
      frame.motion ??
      (typeof change === 'number' ? holdMotion(frame, change) : stepMotion(frame, change));
    if (motion.angle && passed < 1)
      return [{ ...frame, motion: underWay(motion, passed) }, passed, ended];
    if (motion.angle) passed--;
    frame = motion.next;
    ended.push(...queue.splice(0, 1));
  }
  return [frame, 0, ended];
}

/**
 * The frames of a live picture, which follow its pose a turn at a time. They speed up when they fall
 * behind, and jump when they are far behind.
 */
export class Timeline {
  readonly picture: LivePicture;
  frame!: Frame;
  pace?: Pace;
  readonly #watchers = new Set<Watcher>();
  #listening?: AbortController;
  #queue: Beat[] = [];
  /** Where the queue ends, unless that is after a step that was only demonstrated. */
  #last?: { readonly pose: Pose; readonly position: bigint };
  /** The share of the first beat's time that has passed. */
  #passed = 0;
  #then?: number;

  constructor(picture: LivePicture) {
    this.picture = picture;
    this.jump();
  }

  get isBusy(): boolean {
    return this.#queue.length > 0;
  }

  /** Whether the frame is at rest, and shows the pose as it is. */
  get isCurrent(): boolean {
    return !this.isBusy && !!this.#last;
  }

  /** Shows a step that hasn't been taken. The next jump or change puts the picture right. */
  demonstrate(step: Step): void {
    this.jump();
    this.#last = undefined;
    this.#queue.push({ change: step });
    this.review();
  }

  /** The timeline listens to its picture only while it is watched. */
  watch(watcher: Watcher, signal?: AbortSignal): void {
    if (!this.#watchers.size) {
      this.#listening = new AbortController();
      this.picture.subscribe((change) => this.#follow(change), this.#listening.signal);
      if (this.#last?.pose !== this.picture.pose) this.jump();
    }
    this.#watchers.add(watcher);
    signal?.addEventListener('abort', () => {
      this.#watchers.delete(watcher);
      if (!this.#watchers.size) this.#listening?.abort();
      this.review();
    });
  }

  /** Drops the queue, and shows the pose as it is. */
  jump(): void {
    const { pose, position } = this.picture;
    const { puzzle, stickers, hold } = pose;
    this.#queue = [];
    this.#passed = 0;
    this.#last = { pose, position };
    this.frame = { puzzle, stickers, hold };
    this.review();
    this.#tell(true);
  }

  /** Starts or stops the animation, after a change of pace or of who can see it. */
  review(): void {
    const wanted =
      this.pace ?? ([...this.#watchers].some(({ seen }) => seen) && !prefersStillness());
    if (this.isBusy && !wanted) return this.jump();
    if (!this.isBusy || this.pace?.frozen) {
      cancelTick(this.#tick);
      this.#then = undefined;
    } else requestTick(this.#tick);
  }

  #follow({ from, to, steps }: PoseChange): void {
    const { pose, position } = this.picture;
    const last = this.#last;
    if (last?.pose === pose) return;
    // A listener that was told first may have changed the pose again.
    const isNext = last?.pose === from && to === pose;
    if (!steps || !isNext || steps.length + this.#queue.length > MAX_BEHIND) return this.jump();
    const { puzzle } = pose;
    let [hold, reached] = [from.hold, last.position];
    for (const step of steps) {
      reached += reached < position ? 1n : -1n;
      const changes = shownAs(puzzle, step);
      for (const change of changes) {
        const ends = change === changes.at(-1) ? { ...step, position: reached } : undefined;
        this.#queue.push({ change, ends });
      }
      hold = holdAfterStep(puzzle, hold, step);
    }
    if (hold !== pose.hold) this.#queue.push({ change: pose.hold });
    this.#last = { pose, position };
    this.review();
  }

  readonly #tick = (now: number): void => {
    const queue = this.#queue;
    const wasMoving = this.frame.motion;
    const time = beatsIn(now - (this.#then ?? now), this.pace?.duration ?? DURATION, queue.length);
    let ended: Beat[];
    [this.frame, this.#passed, ended] = advance(this.frame, queue, this.#passed + time);
    this.#then = now;
    this.review();
    this.#tell(!wasMoving && !ended.length);
    for (const { ends } of ended) for (const watcher of this.#watchers) watcher.onBeat?.(ends);
  };

  #tell(isBeat: boolean): void {
    for (const watcher of this.#watchers) {
      watcher.onFrame?.();
      if (isBeat) watcher.onBeat?.();
    }
  }
}
