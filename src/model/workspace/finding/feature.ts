import { pieceAt, slotName } from '../../core/puzzle/pieces.js';
import { modeMessages } from '../../messages/en/modes.js';
import { withReplaced } from '../../text/rbk/edit-names.js';
import { Command } from '../store/command.js';
import { Feature, schemeIn } from '../store/feature.js';
import type { StickerAction } from '../store/mode.js';
import type { Work } from '../store/workspace.js';
import { endSearch } from '../searching/commands.js';
import { searchOf } from '../searching/feature.js';
import type { Difference } from '../store/change.js';
import type { Draft } from '../store/command.js';
import { keepMeaning } from './answers.js';
import { firstChoices } from './choices.js';
import type { Choices } from './choices.js';
import { renamedBy } from './renaming.js';
import { readFindState, writeFindState } from './stored.js';
import type { FindState } from './state.js';
import { colorOf } from '../../core/puzzle/describe.js';

const MODE = 'finding';

export const ignore = (ignored: readonly number[]): Command =>
  new Command(({ work }) => findFeature.set(work, { ignored }));

function click(work: Work, slot: number): StickerAction {
  const { puzzle, hold, stickers } = work.journal;
  const sticker = stickers[puzzle.rotateSlot(hold, slot)];
  const piece = pieceAt(puzzle, sticker);
  const named = {
    slot: slotName(puzzle, slot),
    color: colorOf(puzzle, puzzle.faceOf(sticker), schemeIn(work)),
  };
  const { ignored } = findFeature.of(work);
  return ignored.includes(sticker)
    ? {
        label: modeMessages.letMatter(named),
        command: ignore(ignored.filter((other) => !piece.includes(other))),
      }
    : { label: modeMessages.ignore(named), command: ignore([...ignored, ...piece]) };
}

export const choicesOf = (work: Work): Choices =>
  findFeature.of(work).choices ?? firstChoices(work.journal.puzzle);

export const isFinding = (work: Work): boolean => searchOf(work)?.goal === 'sequences';

/** A renamed name keeps its tick, and its place in the answers. */
function followRenaming({ work }: Draft, renamed: ReadonlyMap<string, string>): void {
  const { choices, answers } = findFeature.of(work);
  if (choices) {
    const newNames = [...renamed.values()];
    const leftOut = choices.leftOut
      .filter((name) => !newNames.includes(name))
      .map((name) => renamed.get(name) ?? name);
    findFeature.set(work, { choices: { ...choices, leftOut } });
  }
  if (!answers?.usesNames) return;
  const rows = answers.rows.map((row) => ({ ...row, rbk: withReplaced(row.rbk, renamed) }));
  findFeature.set(work, { answers: { ...answers, rows } });
}

function settle(draft: Draft, difference: Difference): void {
  const { work } = draft;
  const { before, startedAfresh, added, moved, held, defined } = difference;
  const renamed = renamedBy(work, difference);
  if (renamed) followRenaming(draft, renamed);
  // A search under way still has the old spelling.
  if (renamed && isFinding(work) && findFeature.of(work).answers?.usesNames)
    endSearch().applyTo(draft);
  const earlier = findFeature.of(before.work).answers;
  const { answers } = findFeature.of(work);
  const hasNewRows = answers?.rows !== earlier?.rows;
  if (answers && (defined || startedAfresh || hasNewRows) && !keepMeaning(work.journal, answers)) {
    findFeature.set(work, { answers: undefined, note: undefined });
    if (isFinding(work)) endSearch().applyTo(draft);
  } else if (!answers?.rows.length) {
    // Above a list the words stay, or its rows would move under the pointer.
    const isOutdated = moved || (!isFinding(work) && (held || defined));
    if (isOutdated) findFeature.set(work, { answers: undefined, note: undefined });
  } else if (added && answers === earlier && answers.playedAt !== undefined)
    findFeature.set(work, { answers: { ...answers, playedAt: undefined } });
}

/** Reset keeps the question and its answers, but no piece stays ignored. */
function carry(state: FindState, by: 'reset' | 'puzzle'): FindState | undefined {
  if (by === 'puzzle') return;
  if (!state.answers?.rows.length)
    return { ...state, ignored: [], answers: undefined, note: undefined };
  return { ...state, ignored: [], answers: { ...state.answers, playedAt: undefined } };
}

/** What is asked of Find, and what it has found. In its mode, a click has a piece ignored. */
export const findFeature: Feature<FindState> = new Feature<FindState>({
  name: MODE,
  initial: { ignored: [], answerName: '' },
  storage: { write: writeFindState, read: readFindState },
  carry,
  settle,
  overlay({ work }, { stickers }) {
    if (work.mode !== MODE) return;
    const ignored = new Set(findFeature.of(work).ignored);
    return { styleOf: (_, own) => ({ dimmed: ignored.has(stickers[own]) }) };
  },
  mode: { caption: modeMessages.ignoring, click },
});
