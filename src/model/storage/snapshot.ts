import { loaded } from '../journal/first-state.js';
import type { Journal } from '../journal/journal.js';
import { save } from '../journal/save.js';
import { puzzleNamed } from '../puzzle/catalog.js';
import { writeString } from '../rbk/directives.js';
import type { CubeStore } from '../store/cube-store.js';
import type { SharedView } from '../store/view-state.js';

/**
 * A snapshot is all that the workbench shows, for autosave and links: the saved form, then one more line
 * with what that leaves out. To a .rbk reader the line is a comment. See docs/rbk.md.
 */
const LAST_LINE = '#! view ';

export interface Snapshot {
  readonly journal: Journal;
  readonly view: SharedView;
  /** Whether the painting was on the easel. */
  readonly isPainting?: boolean;
}

export function writeSnapshot({ journal, view }: Snapshot): string {
  const { notation, command, painting, setup, colorBlind, letters, hideArrows } = view;
  const fields = {
    editor: journal.draft,
    command,
    notation,
    painting,
    paint: !!view.easel,
    setup,
    palette: colorBlind && 'color-blind',
    letters,
    hideArrows,
  };
  return `${save(journal)}${LAST_LINE}${writeString(Object.fromEntries(Object.entries(fields).filter(([, value]) => value)))}\n`;
}

/** Throws if any of it can't be read. */
export function readSnapshot(text: string): Snapshot {
  const at = text.lastIndexOf(`\n${LAST_LINE}`);
  let fields: Record<string, unknown>;
  try {
    fields = { ...(JSON.parse(at < 0 ? '' : text.slice(at + 1 + LAST_LINE.length)) as object) };
  } catch {
    throw new Error('Its end is missing.');
  }
  const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
  const journal = loaded(puzzleNamed('3x3x3'), text.slice(0, at), { drawn: true });
  journal.draft = textOf(fields.editor);
  const view: SharedView = {
    command: textOf(fields.command),
    notation: fields.notation === 'standard' ? 'standard' : 'rbk',
    painting: /^[wrgyob.]{54}$/i.exec(textOf(fields.painting))?.[0],
    setup: !!fields.setup,
    colorBlind: fields.palette === 'color-blind',
    letters: !!fields.letters,
    hideArrows: !!fields.hideArrows,
  };
  return { journal, view, isPainting: !!fields.paint };
}

/** A reader's aids stay on, and an unfinished painting stays unless the snapshot has its own. */
export function showSnapshot(store: CubeStore, { journal, view, isPainting }: Snapshot): void {
  const { journal: before } = store;
  const { colorBlind, letters, painting, command } = store.view;
  store.replace(journal, 'load');
  if (command || (painting && view.painting)) store.replaced = before;
  store.view.set({
    ...view,
    colorBlind: colorBlind || view.colorBlind,
    letters: letters || view.letters,
    painting: view.painting ?? painting,
  });
  if (isPainting) store.view.dispatchEvent(new Event('paint'));
}
