import type { Hold } from '../../model/core/puzzle/hold.js';
import { holdMotion, stepMotion, underWay } from '../../model/pictures/scene/motion.js';
import type { Frame } from '../../model/pictures/scene/scene.js';
import type { Step } from '../../model/core/sequence/steps.js';

/** The part of the timeline that is fetched with the first motion. A page of still pictures does without it. */

export { cancelTick, requestTick } from './frame-loop.js';

export interface ShownStep extends Step {
  /** Where it left the cursor. */
  readonly position: bigint;
}

/** One motion that waits its turn: a step, or a change to a hold. */
export interface Beat {
  readonly change: Step | Hold;
  readonly ends?: ShownStep;
}

/** A frame that comes later than this, in milliseconds, doesn't make the picture skip. */
const LONGEST_FRAME = 100;

/** How many beats' worth of time some milliseconds are. The more are waiting, the faster they go. */
export const beatsIn = (elapsed: number, duration: number, waiting: number): number =>
  (Math.min(elapsed, LONGEST_FRAME) * (1 + Math.max(0, waiting - 2) / 3)) / duration;

/**
 * Takes the beats that are over off a queue.
 *
 * @param passed The time since the first began, in beats.
 */
export function advance(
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
