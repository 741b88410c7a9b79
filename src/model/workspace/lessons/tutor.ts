import type { Plan } from '../../teaching/plan.js';
import { Feature } from '../store/feature.js';
import type { Work } from '../store/workspace.js';
import type { LessonProgress } from './lesson.js';

/** What a store has while a tutor is open on it. None of it is stored. */
export interface TutorState {
  /** How many are open. With none, lessons and practice draw on no view, and take no turn for theirs. */
  readonly open: number;
  /** The wall clock, in milliseconds. */
  readonly now: () => number;
  /** The latest plan, as far as it is worked out, and the lesson's `method` that it goes by. */
  readonly planned?: { readonly method: string; readonly plan: Plan };
}

export const tutorFeature: Feature<TutorState> = new Feature<TutorState>({
  name: 'tutor',
  initial: { open: 0, now: () => Date.now() },
  settle({ work }, { before, startedAfresh }) {
    // A tutor stays open whatever work is shown.
    if (startedAfresh) tutorFeature.set(work, tutorFeature.of(before.work));
  },
});

/** Whether turns are a learner's. A lesson also rests while the cube is painted, set up or solved. */
export const isTutoring = (work: Work): boolean =>
  tutorFeature.of(work).open > 0 && work.mode === 'turning';

export function planOf(work: Work, { method, facelets }: LessonProgress): Plan | undefined {
  const { planned } = tutorFeature.of(work);
  return planned?.method === method && planned.plan.states[0] === facelets
    ? planned.plan
    : undefined;
}
