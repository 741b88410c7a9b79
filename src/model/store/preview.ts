import type { ReadonlyJournal } from '../journal/journal.js';
import { printUse } from '../rbk/print.js';
import { mapped, repeat } from '../sequence/sequence.js';
import type { Sequence } from '../sequence/sequence.js';
import { Command } from './command.js';
import { journalToTurn } from './shown-cube.js';
import type { Use } from './workspace.js';

/** The sequence that playing a name would add, if the name is defined. */
export function previewed(
  { puzzle, names }: ReadonlyJournal,
  { name, mapping, backwards }: Use,
): Sequence | undefined {
  const named = names.get(name);
  return named && mapped(puzzle, repeat(puzzle, named.sequence, backwards ? -1n : 1n), mapping);
}

/** Has the views show what a name would do, or stop showing that. */
export const previewUse = (use?: Use): Command =>
  new Command((workspace) => {
    if (!use && !workspace.preview) return;
    workspace.preview = use;
    return 'view';
  });

export const playBackwards = (name: string): Command =>
  new Command((workspace) => {
    const { journal } = workspace.work;
    const { puzzle, mapping } = journal;
    const sequence = previewed(journal, { name, mapping, backwards: true });
    if (!sequence?.length) return;
    journalToTurn(workspace).add({ sequence, text: printUse(puzzle, name, mapping, -1n) });
    return 'move';
  });
