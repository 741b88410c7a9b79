import type { Turn } from '../../core/puzzle/shape.js';
import { heldTurns, holdAfterStep } from '../../core/sequence/steps.js';
import { placeOf } from '../../teaching/plan.js';
import { amendLesson, courseOf } from '../lessons/feature.js';
import { teachFromHere } from '../lessons/commands.js';
import { LESSON_PATH } from '../lessons/lesson-path.js';
import { enteredUpTo } from '../painting/entered-cubes.js';
import { paintFeature } from '../painting/feature.js';
import { Command } from '../store/command.js';
import { seek } from '../store/commands.js';
import { turnByHand } from '../store/hand-commands.js';
import { handOver } from '../store/offers.js';
import type { Work } from '../store/workspace.js';
import { beginLost, ENTER_CUBE, goOn, handPhotosToScanner } from './commands.js';
import { canBeFound, MAX_TURNS } from './route.js';
import type { Lost } from './state.js';

/** I'm lost in a lesson. */

/**
 * The turns since the real cube was last entered, as held, and one for each step. They come from the history, which
 * also has those from before the lesson was taken up anew, and a scramble that was copied from the screen.
 */
function turnsMade(work: Work): Turn[] {
  const { puzzle, history } = work.journal;
  const { position } = history;
  const entered = enteredUpTo(paintFeature.of(work).entered, position).at(-1)?.position ?? 0n;
  const count = Math.min(MAX_TURNS, Number(position - entered));
  let { hold } = work.journal;
  const turns: Turn[] = [];
  for (const step of history.route(position, position - BigInt(count)) ?? []) {
    const [back, ...more] = heldTurns(puzzle, step, hold);
    if (!back || more.length) break;
    turns.push({ ...back, amount: -back.amount });
    hold = holdAfterStep(puzzle, hold, step);
  }
  return turns.reverse();
}

/** Leads to where the page takes a whole cube. */
export const enterCubeForLesson = (): Command =>
  new Command((draft) => {
    handPhotosToScanner().applyTo(draft);
    handOver(ENTER_CUBE, undefined).applyTo(draft);
  });

/** A puzzle that can't be read from a photo is entered again. */
export const getLostInLesson = (): Command =>
  new Command((draft) => {
    const { work } = draft;
    const course = courseOf(work);
    if (!course) return;
    if (!canBeFound(work.journal.puzzle)) return enterCubeForLesson().applyTo(draft);
    const { plan, lesson, rest, isOnPath } = course;
    const ahead = isOnPath ? plan.turns.slice(lesson.done).map(({ turn }) => turn) : [];
    beginLost(LESSON_PATH, turnsMade(work), rest ? ahead.with(0, rest) : ahead).applyTo(draft);
  });

/** Brings the screen to a cube that is so many turns ahead of it. The lesson keeps its steps if they pass that cube. */
const catchUp = (ahead: number, { turns, done }: Lost): Command =>
  new Command((draft) => {
    const before = courseOf(draft.work);
    let cause = seek(draft.work.journal.history.position + BigInt(Math.min(0, ahead))).applyTo(
      draft,
    );
    for (const turn of turns.slice(done, done + Math.max(0, ahead)))
      cause = turnByHand(turn).applyTo(draft);
    if (!before || (!ahead && before.isOnPath)) return cause;
    const place = placeOf(before.plan, draft.work.journal, before.lesson.done + ahead);
    if (place === undefined) teachFromHere().applyTo(draft);
    // Going forward, the lesson keeps up by itself, and notes what has been learnt.
    else if (ahead < 0) amendLesson({ done: place, phase: 'turns', hints: 0 }).applyTo(draft);
    return cause;
  });

export const goOnWithLesson = (): Command => goOn(catchUp, teachFromHere());
