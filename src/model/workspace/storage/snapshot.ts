import { loaded } from '../../journal/first-state.js';
import type { ReadonlyJournal } from '../../journal/journal.js';
import { loadable } from '../../journal/loadable.js';
import { runningWorkOf } from '../../journal/running-work.js';
import { save } from '../../journal/save.js';
import { printTurn } from '../../text/notation/print.js';
import { readMove } from '../../text/notation/read-move.js';
import { writeString } from '../../text/rbk/directives.js';
import type { Appearance } from '../../pictures/scene/look.js';
import { CUBE } from '../../puzzles/cube.js';
import { Command } from '../store/command.js';
import type { WritableWork } from '../store/command.js';
import { newWork, startAfresh } from '../store/fresh-start.js';
import type { Guide, Work } from '../store/workspace.js';
import { readCount } from '../../core/errors/limits.js';
import { lessonOf, scoresOf } from '../lessons/stored.js';
import { numbersBelow, paintingFields, paintingOf } from '../painting/stored.js';
import { requireDrawn } from '../../puzzles/registry.js';

/**
 * A snapshot is a piece of work as text, for autosave and links: the saved form, then one more line with
 * what that leaves out. To a .rbk reader the line is a comment. See docs/rbk.md.
 */
const LAST_LINE = '#! view ';

export function writeSnapshot(work: Work): string {
  const { journal, mode, painting, guide, appearance } = work;
  const fields = {
    editor: work.editorText,
    command: work.commandText,
    notation: work.notation,
    ...(painting && paintingFields(journal.puzzle, painting)),
    paint: mode === 'painting',
    setup: mode === 'setup',
    palette: appearance.colorBlind && 'color-blind',
    letters: appearance.letters,
    hideArrows: appearance.hideArrows,
    guide: guide && {
      start: String(guide.start),
      moves: guide.turns.map((turn) => printTurn(journal.puzzle, turn)).join(' '),
      optimal: guide.optimal,
      arrows: guide.arrows,
      stages: guide.stages,
    },
    exchanged: work.exchanged,
    lesson: work.lesson,
    scores: work.scores,
  };
  const set = Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
  return `${save(journal)}${LAST_LINE}${writeString(set)}\n`;
}

/** Passes on the snapshot of some work, unless it could not be opened again. */
export function openable(snapshot: string, { journal }: Work): string {
  loadable(snapshot.slice(0, snapshot.lastIndexOf(`\n${LAST_LINE}`)), journal, runningWorkOf);
  requireDrawn(journal.puzzle);
  return snapshot;
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function guideOf(field: unknown, { puzzle, history }: ReadonlyJournal): Guide | undefined {
  const { start, moves, optimal, arrows, stages } = { ...(field as Record<string, unknown>) };
  if (!/^\d+$/.test(textOf(start)) || readCount(textOf(start)) > history.length) return;
  const turns = (textOf(moves).match(/\S+/g) ?? []).map((word) => ({
    ...readMove(puzzle, word, 0)[0],
    name: undefined,
  }));
  const guide = { start: readCount(textOf(start)), turns, optimal: !!optimal, arrows: !!arrows };
  const parts = (Array.isArray(stages) ? (stages as unknown[]) : []).map((stage) => {
    const { name, length } = { ...(stage as Record<string, unknown>) };
    return {
      name: textOf(name),
      length: Number.isInteger(length) && Number(length) > 0 ? Number(length) : NaN,
    };
  });
  const fit = parts.length && parts.reduce((sum, { length }) => sum + length, 0) === turns.length;
  return fit ? { ...guide, stages: parts } : guide;
}

function workOf(snapshot: string): WritableWork {
  const at = snapshot.lastIndexOf(`\n${LAST_LINE}`);
  let fields: Record<string, unknown>;
  try {
    fields = { ...(JSON.parse(at < 0 ? '' : snapshot.slice(at + 1 + LAST_LINE.length)) as object) };
  } catch {
    throw new Error('Its end is missing.');
  }
  const journal = loaded(CUBE, snapshot.slice(0, at), { drawn: true });
  const painting = paintingOf(journal.puzzle, fields);
  return newWork(journal, {
    mode:
      fields.paint && painting?.colors.length === journal.puzzle.stickerCount
        ? 'painting'
        : fields.setup
          ? 'setup'
          : 'turning',
    editorText: textOf(fields.editor),
    commandText: textOf(fields.command),
    notation: fields.notation === 'standard' ? 'standard' : 'rbk',
    appearance: {
      colorBlind: fields.palette === 'color-blind',
      letters: !!fields.letters,
      hideArrows: !!fields.hideArrows,
    },
    painting,
    guide: guideOf(fields.guide, journal),
    exchanged: numbersBelow(fields.exchanged, 6),
    lesson: lessonOf(fields.lesson),
    scores: scoresOf(fields.scores),
  });
}

/** Whether a file's text ends as a snapshot does. */
export const isSnapshot = (text: string): boolean =>
  /\n#! view \{".*\}\s*$/.test(text.slice(text.lastIndexOf(`\n${LAST_LINE}`)));

/** Throws if any of it can't be read. */
export const readSnapshot: (snapshot: string) => Work = workOf;

/** Starts afresh with a snapshot. What is given of the appearance wins over the snapshot's. */
export const openSnapshot = (
  snapshot: string,
  source: Work['source'],
  chosen?: Appearance,
): Command =>
  new Command((workspace) => {
    const work = workOf(snapshot);
    startAfresh(workspace, { ...work, source, appearance: { ...work.appearance, ...chosen } });
    return 'load';
  });
