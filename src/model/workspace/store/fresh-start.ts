import { loaded, rewound, started, WHOLE_TEXT } from '../../journal/first-state.js';
import type { Journal, ReadonlyJournal } from '../../journal/journal.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { Command, draftOf } from './command.js';
import type { Draft, DraftWork } from './command.js';
import { featureNamed } from './feature.js';
import { isCarriedOver, toBringBack } from './keeping.js';
import type { FeatureStates, Work } from './workspace.js';
import { requireText } from '../../core/errors/options.js';
import { migratedText } from '../../text/rbk/migrations.js';
import { puzzleNamed } from '../../puzzles/registry.js';

/** The commands that put another piece of work in place of the one that is shown. */

export const newWork = (journal: Journal, fields?: Partial<Omit<Work, 'journal'>>): DraftWork => ({
  id: {},
  source: 'blank',
  journal,
  mode: 'turning',
  picked: undefined,
  editorText: '',
  commandText: '',
  notation: 'rbk',
  features: {},
  ...fields,
});

/** Shows other work. The work that it replaces stays as it is. */
export function startAfresh(draft: Draft, next: DraftWork): void {
  const { work, replaced } = draft;
  draft.starts++;
  if (work.authorsScheme) next.authorsScheme = work.authorsScheme;
  if (isCarriedOver(work, next)) draft.work = { ...next, id: work.id, source: work.source };
  else {
    draft.work = next;
    draft.replaced = toBringBack(work, next, replaced);
  }
}

function carried(work: Work, by: 'reset' | 'puzzle', next: ReadonlyJournal): FeatureStates {
  const states = Object.keys(work.features).map((name) => {
    const feature = featureNamed(name);
    const state = feature?.rules.carry?.(feature.of(work), by, next);
    return [name, state && { state }] as const;
  });
  return Object.fromEntries(states);
}

/** Keeps the puzzle, and what features carry. */
export const reset = (): Command =>
  new Command((draft) => {
    const { first, work } = draft;
    const { puzzle } = work.journal;
    const fresh = first?.puzzle === puzzle ? rewound(first) : started({ puzzle });
    startAfresh(draft, newWork(fresh, { features: carried(work, 'reset', fresh) }));
    draft.viewResets++;
    return 'reset';
  });

/** Starts from a state that Reset comes back to. */
export const startFrom = (first: ReadonlyJournal): Command =>
  new Command((draft) => {
    draft.first = first;
    startAfresh(draft, newWork(rewound(first)));
    draft.viewResets++;
    return 'reset';
  });

/** Takes a player to the start of its next round. */
export const startRound = (journal: ReadonlyJournal): Command =>
  new Command((draft) => {
    draft.starts++;
    draft.work.journal = rewound(journal);
    return 'load';
  });

/** Keeps the title, the typed text, and what features carry. */
export const changePuzzle = (puzzle: Puzzle): Command =>
  new Command((draft) => {
    const { work } = draft;
    const { journal, editorText, commandText, notation } = work;
    if (puzzle === journal.puzzle) return;
    const fresh = started({ puzzle });
    fresh.title = journal.title;
    const features = carried(work, 'puzzle', fresh);
    startAfresh(draft, newWork(fresh, { editorText, commandText, notation, features }));
    return 'puzzle';
  });

/** The same, but going back to the puzzle that was just left brings its work back. */
export const choosePuzzle = (name: string): Command =>
  new Command((draft) => {
    const isReturn = draft.replaced?.journal.puzzle.name === name;
    return (isReturn ? bringBack() : changePuzzle(puzzleNamed(name))).applyTo(draft);
  });

export interface LoadOptions {
  /** Whether the puzzle must be one that the elements draw. */
  readonly drawn?: boolean;
  /** For a text that has no title of its own. */
  readonly title?: string;
}

/** Runs .rbk text from the start, and puts it in the editor. */
export const load = (written: string, { drawn, title = '' }: LoadOptions = {}): Command =>
  new Command((workspace) => {
    const { journal } = workspace.work;
    requireText(written);
    const text = migratedText(journal.puzzle, written);
    const fresh = loaded(journal.puzzle, text, {
      drawn,
      stretch: WHOLE_TEXT,
    });
    if (!fresh.history.length && !fresh.start)
      fresh.stretch &&= { ...fresh.stretch, moveless: 'waiting' };
    fresh.title ||= title;
    startAfresh(workspace, newWork(fresh, { source: 'opened', editorText: text }));
    return 'load';
  });

export const bringBack = (): Command =>
  new Command((workspace) => {
    if (!workspace.replaced) return;
    workspace.starts++;
    workspace.work = draftOf(workspace.replaced);
    workspace.replaced = undefined;
    return 'restore';
  });
