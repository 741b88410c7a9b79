import { MAX_WALK } from '../../model/journal/history.js';
import type { Hold } from '../../model/core/puzzle/hold.js';
import type { Frame } from '../../model/pictures/scene/scene.js';
import { holdAfterStep, shownAs } from '../../model/core/sequence/steps.js';
import type { Step } from '../../model/core/sequence/steps.js';
import type { Change } from '../../model/workspace/store/change.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { prefersStillness } from '../base/visibility.js';
import { holdMotion, stepMotion, underWay } from '../../model/pictures/scene/motion.js';
import { cancelTick, requestTick } from './frame-loop.js';
import type { Turn } from '../../model/core/puzzle/shape.js';
import { single } from '../../model/core/sequence/sequence.js';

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

const DURATION = 200;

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
 * The picture of one store, which follows the store a turn at a time. It speeds up when it falls
 * behind, and jumps when it is far behind. It never changes the store.
 */
export class Timeline {
  frame!: Frame;
  pace?: Pace;
  readonly #store: CubeStore;
  readonly #watchers = new Set<Watcher>();
  #listening?: AbortController;
  #queue: Beat[] = [];
  /** Where the queue ends. */
  #last!: { revision: number; position: bigint; hold: Hold };
  /** The share of the first beat's time that has passed. */
  #passed = 0;
  #then?: number;

  constructor(store: CubeStore) {
    this.#store = store;
    this.jump();
  }

  get isBusy(): boolean {
    return this.#queue.length > 0;
  }

  /** Whether the picture is at rest, and shows the store as it is. */
  get isCurrent(): boolean {
    return !this.isBusy && this.#last.revision >= 0;
  }

  /** Shows a step that the store hasn't taken. The next jump or change puts the picture right. */
  demonstrate(step: Step): void {
    this.jump();
    this.#last.revision = -1;
    this.#queue.push({ change: step });
    this.review();
  }

  /** The timeline listens to the store only while it is watched. */
  watch(watcher: Watcher, signal?: AbortSignal): void {
    if (!this.#watchers.size) {
      this.#listening = new AbortController();
      this.#store.subscribe((change) => this.#follow(change), this.#listening.signal);
      if (this.#last.revision !== this.#store.revision) this.jump();
    }
    this.#watchers.add(watcher);
    signal?.addEventListener('abort', () => {
      this.#watchers.delete(watcher);
      if (!this.#watchers.size) this.#listening?.abort();
      this.review();
    });
  }

  /** Drops the queue, and shows the store as it is. */
  jump(): void {
    const { journal, position, revision } = this.#store;
    const { puzzle, stickers, hold } = journal;
    this.#queue = [];
    this.#passed = 0;
    this.#last = { revision, position, hold };
    this.frame = { puzzle, stickers: stickers.slice(), hold };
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

  #follow({ revision, steps }: Change): void {
    const { journal, position } = this.#store;
    const { puzzle } = journal;
    let { hold, position: reached } = this.#last;
    if (revision <= this.#last.revision) return;
    // A listener that was told first may have changed the store again.
    const isNext = revision === this.#last.revision + 1 && revision === this.#store.revision;
    if (!steps || !isNext || steps.length + this.#queue.length > MAX_WALK) return this.jump();
    for (const step of steps) {
      reached += reached < position ? 1n : -1n;
      const changes = shownAs(puzzle, step);
      for (const change of changes) {
        const ends = change === changes.at(-1) ? { ...step, position: reached } : undefined;
        this.#queue.push({ change, ends });
      }
      hold = holdAfterStep(puzzle, hold, step);
    }
    const target = journal.hold;
    if (hold !== target) this.#queue.push({ change: target });
    this.#last = { revision, position, hold: target };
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

const timelines = new WeakMap<CubeStore, Timeline>();

export function timelineOf(store: CubeStore): Timeline {
  const timeline = timelines.get(store) ?? new Timeline(store);
  timelines.set(store, timeline);
  return timeline;
}

/** How long a replayed turn takes, and then stays. */
const REPLAY_MS = 900;

/** Shows a turn of the puzzle's own frame being made, and then the puzzle before it again. That aborts the controller. */
export function replay(store: CubeStore, turn: Turn, controller: AbortController): void {
  const { puzzle } = store.journal;
  const timeline = timelineOf(store);
  const timer = setTimeout(() => controller.abort(), 2 * REPLAY_MS);
  controller.signal.addEventListener('abort', () => {
    clearTimeout(timer);
    timeline.pace = undefined;
    timeline.jump();
  });
  timeline.pace = { duration: REPLAY_MS, frozen: false };
  timeline.demonstrate({ node: single(puzzle, turn), turn, rotates: puzzle.carriesCore(turn) });
}
