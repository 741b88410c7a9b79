import { loaded, rewound, started } from '../../journal/first-state.js';
import type { Journal, ReadonlyJournal } from '../../journal/journal.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { Command } from './command.js';
import type { WritableWork, WritableWorkspace } from './command.js';
import { isCarriedOver, toBringBack } from './keeping.js';
import type { Work } from './workspace.js';

/** The commands that put another piece of work in place of the one that is shown. */

export const newWork = (
  journal: Journal,
  fields?: Partial<Omit<Work, 'journal'>>,
): WritableWork => ({
  source: 'blank',
  journal,
  mode: 'turning',
  editorText: '',
  commandText: '',
  notation: 'rbk',
  appearance: {},
  painting: undefined,
  earlierPaintings: [],
  laterPaintings: [],
  guide: undefined,
  ...fields,
});

/** Shows other work. The work that it replaces stays as it is. */
export function startAfresh(workspace: WritableWorkspace, next: WritableWork): void {
  const { work, replaced } = workspace;
  if (isCarriedOver(work, next)) Object.assign(work, next, { source: work.source });
  else Object.assign(workspace, { work: next, replaced: toBringBack(work, next, replaced) });
}

/** Keeps the puzzle, the appearance and a painting. */
export const reset = (): Command =>
  new Command((workspace) => {
    const { first, work } = workspace;
    const { journal, appearance, painting, earlierPaintings } = work;
    const { puzzle } = journal;
    const fresh = first?.puzzle === puzzle ? rewound(first) : started({ puzzle });
    startAfresh(workspace, newWork(fresh, { appearance, painting, earlierPaintings }));
    return 'reset';
  });

/** Starts from a state that Reset comes back to. */
export const startFrom = (first: ReadonlyJournal): Command =>
  new Command((workspace) => {
    workspace.first = first;
    startAfresh(workspace, newWork(rewound(first), { appearance: workspace.work.appearance }));
    return 'reset';
  });

/** Takes a player to the start of its next round. */
export const startRound = (journal: ReadonlyJournal): Command =>
  new Command(({ work }) => {
    work.journal = rewound(journal);
    return 'load';
  });

/** Keeps the title, the typed text and the appearance. A painting stays with the work on its own puzzle. */
export const changePuzzle = (puzzle: Puzzle): Command =>
  new Command((workspace) => {
    const { work } = workspace;
    const { journal } = work;
    if (puzzle === journal.puzzle) return;
    const fresh = Object.assign(started({ puzzle }), { title: journal.title });
    startAfresh(workspace, {
      ...work,
      source: 'blank',
      journal: fresh,
      mode: 'turning',
      guide: undefined,
      exchanged: undefined,
      // A release could store a 3x3x3's painting with another puzzle.
      painting: work.painting?.colors.length === puzzle.stickerCount ? work.painting : undefined,
      earlierPaintings: [],
      laterPaintings: [],
    });
    return 'puzzle';
  });

export interface LoadOptions {
  /** Whether the puzzle must be one that the elements draw. */
  readonly drawn?: boolean;
  /** For a text that has no title of its own. */
  readonly title?: string;
}

/** Runs .rbk text from the start, and puts it in the editor. */
export const load = (text: string, { drawn, title = '' }: LoadOptions = {}): Command =>
  new Command((workspace) => {
    const { journal, appearance } = workspace.work;
    const fresh = loaded(journal.puzzle, text, { drawn });
    fresh.title ||= title;
    startAfresh(workspace, newWork(fresh, { source: 'opened', editorText: text, appearance }));
    return 'load';
  });

export const bringBack = (): Command =>
  new Command((workspace) => {
    if (!workspace.replaced) return;
    Object.assign(workspace, { work: workspace.replaced, replaced: undefined });
    return 'restore';
  });
