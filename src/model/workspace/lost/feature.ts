import { guideOf } from '../following/feature.js';
import { paintingShown } from '../painting/feature.js';
import { searchOf } from '../searching/feature.js';
import { Feature } from '../store/feature.js';
import type { Work } from '../store/workspace.js';
import type { Lost } from './state.js';
import { readLost, writeLost } from './stored.js';

/** The search for someone's real cube, if there is one. With a name, only if they were following that path. */
export function lostIn(work: Work, path?: string): Lost | undefined {
  const { lost } = lostFeature.of(work);
  return !path || lost?.path === path ? lost : undefined;
}

/** I'm lost, from the button until the user goes on or back. It stays on the device. */
export const lostFeature: Feature<{ readonly lost?: Lost }> = new Feature<{ readonly lost?: Lost }>(
  {
    name: 'lost',
    initial: {},
    storage: {
      write: ({ lost }) => lost && writeLost(lost),
      read: (stored, { journal }) => ({ lost: readLost(stored, journal.puzzle) }),
      isPrivate: true,
    },
    settle({ work }, { before, startedAfresh, added, moved, held }) {
      if (startedAfresh || !lostIn(work)) return;
      // The route leads to the cube that was on screen, along the steps that there were.
      const hasOtherSteps = guideOf(work) !== guideOf(before.work) || !!searchOf(work);
      if (added || moved || held || hasOtherSteps || paintingShown(work)) lostFeature.clear(work);
    },
  },
);
