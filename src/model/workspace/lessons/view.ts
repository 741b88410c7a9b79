import { lostIn } from '../lost/feature.js';
import { Command } from '../store/command.js';
import type { Work } from '../store/workspace.js';
import { lessonFeature, lessonShown, tutorViewOf } from './feature.js';
import type { TutorView } from './lesson.js';
import { LESSON_PATH } from './lesson-path.js';

export const isLostInLesson = (work: Work): boolean =>
  !!lessonShown(work) && !!lostIn(work, LESSON_PATH);

/** What a page may lay itself out by: the phase of a lesson, an open stage, or else the view. */
export function tutorScreenOf(work: Work): string {
  const view = tutorViewOf(work);
  if (view !== 'course') return view;
  const lesson = lessonShown(work);
  if (isLostInLesson(work)) return 'lost';
  if (lesson) return `lesson ${lesson.phase}`;
  return lessonFeature.of(work).stage ? 'stage' : view;
}

/** A lesson rests while another view than the course is shown. */
export const showTutorView = (view: TutorView): Command =>
  new Command((draft) => {
    lessonFeature.set(draft.work, { view });
    draft.preview = undefined;
  });
