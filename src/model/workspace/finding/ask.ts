/** All that `<rubik-finder>` fetches on demand: what its form says, put to the search. */
import type { Answer } from '../../search/answer.js';
import { answersTo, positionsOf } from '../../search/ask.js';
import { bestCrosses } from '../../search/crosses.js';
import { namesThatHelp } from '../../search/names-that-help.js';
import type { SearchControls } from '../../search/in-worker.js';
import { outerTurns } from '../../core/puzzle/turns.js';
import { readTypedGoal } from '../../search/goals/read-goal.js';
import { readMoves } from '../../search/moves/read-moves.js';
import type { AllowedMoves } from '../../search/moves/allowed-moves.js';
import type { ReadonlyJournal } from '../../journal/journal.js';
import { apparentHold } from '../../core/puzzle/apparent-hold.js';
import type { Pose } from '../../core/puzzle/hold.js';
import type { NamedSequence } from '../../text/rbk/program.js';
import { counted } from '../../messages/en/grammar.js';
import type { Choices } from './choices.js';

export { find, reach } from '../../search/find.js';
export { progressMessage } from '../../search/progress.js';

/** An answer, and what the list says beside it. */
export interface Row extends Answer {
  readonly remark: string;
}

/** How much longer than the shortest an answer may be. */
const SLACK = 2;

const poseOf = ({ puzzle, stickers, hold }: Pose): Pose => ({
  puzzle,
  stickers: stickers.slice(),
  hold,
});

function namesOf({ names }: ReadonlyJournal, leftOut: readonly string[]): NamedSequence[] {
  if (!names.size) throw new RangeError('There are no names yet. Define one, or name an answer.');
  const chosen = [...names.values()].filter(({ name }) => !leftOut.includes(name));
  if (!chosen.length) throw new RangeError('Tick the names that may be used.');
  return chosen;
}

function allowedMovesOf(
  journal: ReadonlyJournal,
  { means, turns, leftOut }: Choices,
): AllowedMoves | undefined {
  if (means === 'commutator') return;
  return {
    ...(means === 'names' ? { turns: [] } : readMoves(journal.puzzle, turns)),
    names: means === 'turns' ? [] : namesOf(journal, leftOut),
  };
}

/** @param ignored The stickers whose pieces don't matter. */
export async function* answerRows(
  journal: ReadonlyJournal,
  choices: Choices,
  ignored: readonly number[],
  controls: SearchControls,
): AsyncGenerator<Row, void> {
  const pose = poseOf(journal);
  const { puzzle } = pose;
  const { aim, words, arrows, means } = choices;
  const allowed = allowedMovesOf(journal, choices);
  if (aim === 'crosses') {
    if (!allowed) throw new RangeError('A cross takes layers or names, not a commutator.');
    const left = new Set(puzzle.shape.colorNames);
    for await (const cross of bestCrosses(pose, allowed, controls)) {
      left.delete(cross.color);
      yield {
        ...cross,
        remark: `${cross.color}, ${cross.length ? counted(cross.length, 'move') : 'done'}`,
      };
    }
    for (const color of left)
      yield { moves: '', rbk: '', length: 0, remark: `${color}, beyond these moves` };
    return;
  }
  const text = { make: 'solved', words }[aim] ?? aim;
  const goal = arrows && aim !== 'words' ? `${text} arrows` : text;
  const question = {
    pose,
    goal: readTypedGoal(puzzle, goal, apparentHold(pose), ignored),
    allowed,
    commutators: means === 'commutator',
    backwards: aim === 'make',
    slack: SLACK,
  };
  for await (const answer of answersTo(question, controls)) {
    if (answer.length) yield { ...answer, remark: counted(answer.length, 'move') };
    else if (aim !== 'make')
      throw new RangeError('That holds already. Turn or scramble the cube first.');
    else throw new RangeError('There is nothing to make yet. Arrange the pieces in Setup first.');
  }
}

export async function* helpRows(
  journal: ReadonlyJournal,
  { means, leftOut }: Choices,
  controls: SearchControls,
): AsyncGenerator<Row, void> {
  const names = namesOf(journal, means === 'names' || means === 'both' ? leftOut : []);
  const allowed = { turns: outerTurns(journal.puzzle), names };
  for await (const help of namesThatHelp(poseOf(journal), allowed, controls))
    yield { ...help, remark: `${help.brought} home, ${help.disturbed} disturbed` };
}

/** How many positions the chosen moves reach, as a sentence. */
export async function reachInWords(
  journal: ReadonlyJournal,
  choices: Choices,
  signal: AbortSignal,
): Promise<string> {
  const allowed = allowedMovesOf(journal, choices);
  if (!allowed) return 'Three pieces of one kind, cycled as [C: [A, B]].';
  const count = await positionsOf(journal.puzzle, allowed, { signal });
  const digits = String(count);
  const many =
    digits.length <= 21
      ? counted(count, 'position')
      : `over ${digits[0]}.${digits.slice(1, 3)} × 10^${digits.length - 1} positions`;
  return `These moves reach ${many}.`;
}
