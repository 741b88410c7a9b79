import { parseAlg } from '../../text/notation/parse.js';
import { algLines } from '../../text/rbk/alg-lines.js';
import { Command } from './command.js';
import { journalToTurn } from './shown-cube.js';

/** Standard notation, as the puzzle is held, as a group for each line. */
export const runAlgLines = (text: string): Command =>
  new Command((workspace) => {
    const { puzzle } = workspace.work.journal;
    const moves = parseAlg(puzzle, text).length > 0;
    const journal = moves ? journalToTurn(workspace) : workspace.work.journal;
    const lines = algLines(puzzle, text, journal.hold);
    for (const line of lines) journal.add(line);
    return moves ? 'move' : lines.length ? 'define' : undefined;
  });
