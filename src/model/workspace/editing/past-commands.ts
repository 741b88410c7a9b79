import { Command } from '../store/command.js';
import { Feature } from '../store/feature.js';
import { listOf, textOf } from '../store/stored-fields.js';
import type { Person } from '../store/workspace.js';

const MAX_LINES = 100;
/** A longer line lasts only as long as the page, so that it can't crowd work out of storage. */
const MAX_STORED_LENGTH = 1000;

interface PastCommands {
  /** The latest last. */
  readonly lines: readonly string[];
}

/** The lines that the user has run from the command line, in whichever work, for the arrow keys to recall. */
export const pastCommands = new Feature<PastCommands, Person>({
  name: 'commands',
  initial: { lines: [] },
  storage: {
    write({ lines }) {
      const stored = lines.filter((line) => line.length <= MAX_STORED_LENGTH).slice(-MAX_LINES);
      return stored.length ? stored : undefined;
    },
    read: (stored) => ({ lines: listOf(stored).map(textOf).filter(Boolean) }),
  },
});

/** Clears the command line, whose text has been run, and keeps that for recall. */
export const finishCommand = (): Command =>
  new Command(({ work, person }) => {
    const { lines } = pastCommands.of(person);
    if (lines.at(-1) !== work.commandText)
      pastCommands.set(person, { lines: [...lines, work.commandText] });
    work.commandText = '';
  });
