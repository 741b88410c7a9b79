import type { Attempt, Lesson } from '../store/workspace.js';
import type { Score, Scores } from '../../teaching/scores.js';

/** Reads a snapshot's fields for lessons and practice. A link can hold anything, so what is malformed is left out. */

const fieldsOf = (value: unknown): Record<string, unknown> => ({ ...(value as object) });
const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

function attemptOf(field: unknown): Attempt | undefined {
  const { stage, title, scramble } = fieldsOf(field);
  if (!isCount(stage) || typeof scramble !== 'string') return;
  return { stage, title: typeof title === 'string' ? title : undefined, scramble };
}

export function lessonOf(field: unknown): Lesson | undefined {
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

export function scoresOf(field: unknown): Scores | undefined {
  const entries = Object.entries(fieldsOf(field)).flatMap(([key, score]): [string, Score][] => {
    const { attempts, missed, ms } = fieldsOf(score);
    const isShare = typeof missed === 'number' && missed >= 0 && missed <= 1;
    return isCount(attempts) && isCount(ms) && isShare ? [[key, { attempts, missed, ms }]] : [];
  });
  return entries.length ? Object.fromEntries(entries) : undefined;
}
