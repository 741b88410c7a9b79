import { fieldsOf, isCount } from '../store/stored-fields.js';
import type { Attempt, LessonProgress } from './lesson.js';

function attemptOf(field: unknown): Attempt | undefined {
  const { stage, title, scramble } = fieldsOf(field);
  if (!isCount(stage) || typeof scramble !== 'string') return;
  return { stage, title: typeof title === 'string' ? title : undefined, scramble };
}

export function lessonOf(field: unknown): LessonProgress | undefined {
  const { method, facelets, done, phase, hints, attempt } = fieldsOf(field);
  if (
    typeof method !== 'string' ||
    typeof facelets !== 'string' ||
    !isCount(done) ||
    !isCount(hints)
  )
    return;
  if (phase !== 'goal' && phase !== 'look' && phase !== 'turns' && phase !== 'try') return;
  return { method, facelets, done, phase, hints, attempt: attemptOf(attempt) };
}
