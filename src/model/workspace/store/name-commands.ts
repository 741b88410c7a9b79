import { loaded } from '../../journal/first-state.js';
import type { ReadonlyJournal } from '../../journal/journal.js';
import { loadable } from '../../journal/loadable.js';
import { save } from '../../journal/save.js';
import { namesIn, withoutUnused, withReplaced, withWrittenOut } from '../../text/rbk/edit-names.js';
import { LINE_BREAK } from '../../core/errors/parse-error.js';
import { quote } from '../../messages/quote.js';
import { Command } from './command.js';
import { requireName } from '../../text/rbk/names.js';

/** The commands that rename and delete names. Each edits the saved form, and loads that as the journal. */

/** The saved form of a journal that has a name. */
function savedWith(journal: ReadonlyJournal, name: string): string {
  if (!journal.names.has(name)) throw new RangeError(`Unknown name ${quote(name)}.`);
  return loadable(save(journal), journal);
}

/** Renames every definition and use, in the journal and in the editor's .rbk. */
export const renameName = (from: string, to: string): Command =>
  new Command(({ work }) => {
    const { journal, editorText, notation } = work;
    const saved = savedWith(journal, from);
    if (to === from) return;
    requireName(to);
    if (journal.names.has(to)) throw new RangeError(`${quote(to)} is in use. Pick another name.`);
    const typed = namesIn(notation === 'rbk' ? editorText : '');
    if (typed.has(to) && typed.has(from)) {
      throw new RangeError(`${quote(to)} is in use in the editor. Pick another name.`);
    }

    // A deleted name stays in the saved form while something needs it, so it has to make way.
    const taken = namesIn(saved).add(to);
    let spare = to;
    for (let number = 2; taken.has(spare); number++) spare = `${to}_${number}`;
    const renamed = new Map([[from, to]]);
    work.journal = loaded(journal.puzzle, withReplaced(saved, new Map([...renamed, [to, spare]])));
    if (typed.has(from)) work.editorText = withReplaced(editorText, renamed);
    return 'define';
  });

/** Whether each definition of a name in some text has been run as it stands there. */
function hasRunAll({ notes }: ReadonlyJournal, text: string, name: string): boolean {
  const bare = (line: string): string => line.replace(/\s/g, '');
  const run = new Set(
    notes.filter(({ definition }) => definition?.name === name).map((note) => bare(note.text)),
  );
  return text
    .split(LINE_BREAK)
    .map(bare)
    .every((line) => !line.startsWith(`${name}:`) || run.has(line));
}

/** Takes a name off the list. What uses it keeps its meaning, and so the editor keeps a definition that its text needs, or that was never run. */
export const deleteName = (name: string): Command =>
  new Command(({ work }) => {
    const { journal, editorText, notation } = work;
    const isGone = (other: string): boolean => other === name || !journal.names.has(other);
    const [pruned, needed] = withoutUnused(savedWith(journal, name), isGone);
    const written = needed.has(name) ? withWrittenOut(pruned, name) : pruned;
    if (written !== pruned) needed.delete(name);
    const forgetting = Array.from(needed, (gone) => `#! forget ${gone}\n`).sort();
    work.journal = loaded(journal.puzzle, written + forgetting.join(''));

    if (notation === 'rbk' && hasRunAll(journal, editorText, name)) {
      const [text, stillNeeded] = withoutUnused(editorText, (other) => other === name);
      if (!stillNeeded.size) work.editorText = text;
    }
    return 'define';
  });
