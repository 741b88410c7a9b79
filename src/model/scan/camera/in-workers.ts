/** The camera's work, which is fetched when one starts. */
import { Background } from '../../worker/background.js';
import type { Candidate } from '../outline/find-views.js';
import type { Job } from '../tasks.js';
import script from '../worker-source.js';
import type { CameraFrame } from './frame.js';
import { Viewfinder } from './viewfinder.js';
import type { Owner, Source } from './viewfinder.js';

/**
 * A viewfinder with two workers of its own, which end with the signal. One follows and one searches, so that
 * neither a search nor the reading of a cube holds up the outline.
 *
 * @param grab Waits for the camera's next frame.
 */
export function viewfinderOf(
  grab: () => Promise<ImageBitmap>,
  owner: Owner,
  signal: AbortSignal,
): Viewfinder {
  const follower = new Background<Job, never, CameraFrame>(script);
  const searcher = new Background<Job, never, Candidate[]>(script);
  signal.addEventListener('abort', () => [follower, searcher].forEach((one) => one.release()));
  const source: Source = {
    async nextFrame(last) {
      const bitmap = await grab();
      const job: Job = { task: 'readFrame', input: { bitmap, last } };
      // A bitmap that has been transferred is closed already.
      return follower.run(job, undefined, signal, [bitmap]).finally(() => bitmap.close());
    },
    async search(picture, expected) {
      const job: Job = { task: 'findViews', input: { picture, expected } };
      return (await searcher.run(job, undefined, signal)).at(0);
    },
  };
  return new Viewfinder(source, owner, signal);
}
