import { BLANK } from '../painting/painting.js';
import type { Work } from './workspace.js';

/**
 * The one rule for what is kept: work is the user's once they have typed or turned something in it,
 * and it then goes only when they delete it. A blank start, or a file or link that was only looked at,
 * can be had again and is not kept.
 */

const hasTyping = ({ editorText, commandText, journal }: Work): boolean =>
  !!(editorText || commandText || journal.title);
const hasRun = ({ journal }: Work): boolean => !!(journal.history.length || journal.notes.length);
const hasPaint = ({ painting }: Work): boolean =>
  !!painting?.colors.some((color) => color !== BLANK);
const isEmpty = (work: Work): boolean => !hasTyping(work) && !hasRun(work) && !hasPaint(work);

/** Whether autosave keeps it, and a visit may open it. */
export const isUsers = (work: Work): boolean => work.source === 'own' && !isEmpty(work);

/** Whether a fresh start takes along all that there was. It is then still the same piece of work. */
export const isCarriedOver = (before: Work, after: Work): boolean =>
  after.source === 'blank' &&
  !hasRun(before) &&
  (!hasTyping(before) || hasTyping(after)) &&
  (!hasPaint(before) || hasPaint(after));

/**
 * What Bring back restores after a fresh start: what that replaced. It passes over blank starts, and over
 * a file or link that was only opened on the way to another.
 */
export function toBringBack<W extends Work>(before: W, after: W, earlier?: W): W | undefined {
  if (after.source === 'own') return;
  if (before.source === 'blank' || isEmpty(before)) return earlier;
  return before.source === 'opened' && after.source === 'opened' ? (earlier ?? before) : before;
}
