import type { Turn } from '../../model/core/puzzle/shape.js';
import { single } from '../../model/core/sequence/sequence.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { pictureOf } from '../../model/workspace/store/picture.js';
import { Timeline } from '../canvas/timeline.js';

const timelines = new WeakMap<CubeStore, Timeline>();

/** All the views of a store move in step, on one timeline. */
export function timelineOf(store: CubeStore): Timeline {
  const timeline = timelines.get(store) ?? new Timeline(pictureOf(store));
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
