import type { Pose } from '../../core/puzzle/hold.js';
import type { Step } from '../../core/sequence/steps.js';
import type { Look } from './look.js';

/** A change of pose. */
export interface PoseChange {
  readonly from: Pose;
  readonly to: Pose;
  /** The steps that lead there, if they are few enough to be shown. */
  readonly steps?: readonly Step[];
}

/** All that a view needs in order to draw: a pose, a look, and news of change. A store gives one. */
export interface LivePicture {
  /** It never changes, and is the same object until the next pose. */
  readonly pose: Pose;
  /** How many steps have led to the pose. */
  readonly position: bigint;
  readonly look: Look;
  /** Tells of each new pose, until the signal is aborted. */
  subscribe(listener: (change: PoseChange) => void, signal: AbortSignal): void;
}
