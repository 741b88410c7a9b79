import type { Journal } from '../../journal/journal.js';
import { parseAlg } from '../../text/notation/parse.js';
import { algGroup, algLines } from '../../text/rbk/alg-lines.js';
import { parseRbk } from '../../text/rbk/parse.js';
import { Command } from './command.js';
import { journalToTurn } from './shown-cube.js';

/** The commands that run on the journal: turns, definitions, the cursor and the hold. */

export const runRbk = (text: string): Command =>
  new Command((workspace) => {
    const { journal } = workspace.work;
    const { puzzle, names } = journal;
    const program = parseRbk(puzzle, text, { names });
    const { statements, title, hold, mapping } = program;
    if (!statements.length && (title ?? hold ?? mapping) === undefined) return;
    const moves = statements.some((line) => 'sequence' in line && line.sequence.length);
    (moves ? journalToTurn(workspace) : journal).run(program);
    if (moves) return 'move';
    return statements.length ? 'define' : hold !== undefined ? 'hold' : title ? 'title' : 'mapping';
  });

/** Standard notation, as the puzzle is held, as one group. */
export const runAlg = (alg: string): Command =>
  new Command((workspace) => {
    const sequence = parseAlg(workspace.work.journal.puzzle, alg);
    if (!sequence.length) return;
    const journal = journalToTurn(workspace);
    journal.add(algGroup(journal.puzzle, alg, sequence, journal.hold));
    return 'move';
  });

/** The same, as a group for each line. */
export const runAlgLines = (text: string): Command =>
  new Command((workspace) => {
    const { puzzle } = workspace.work.journal;
    const moves = parseAlg(puzzle, text).length > 0;
    const journal = moves ? journalToTurn(workspace) : workspace.work.journal;
    const lines = algLines(puzzle, text, journal.hold);
    for (const line of lines) journal.add(line);
    return moves ? 'move' : lines.length ? 'define' : undefined;
  });

/** Positions past either end stop there. */
export const seek = (position: bigint): Command =>
  new Command(({ work }) => {
    const { history } = work.journal;
    const from = history.position;
    const to = position < 0 ? 0n : position > history.length ? history.length : position;
    if (to === from) return;
    history.seek(to);
    return to < from ? 'undo' : 'redo';
  });

export const assign = <Field extends 'hold' | 'mapping' | 'title'>(
  field: Field,
  value: Journal[Field],
): Command =>
  new Command(({ work: { journal } }) => {
    if (journal[field] === value) return;
    journal[field] = value;
    return field;
  });
