import { Command } from '../store/command.js';
import { Feature } from '../store/feature.js';
import { textOf } from '../store/stored-fields.js';

/** What the user has typed to find a name. It goes with the last name, or it would hide the next ones. */
export const nameFilter: Feature<{ readonly text: string }> = new Feature({
  name: 'nameFilter',
  initial: { text: '' },
  storage: {
    write: ({ text }) => text || undefined,
    read: (stored) => ({ text: textOf(stored) }),
    isPrivate: true,
  },
  settle({ work }) {
    if (!work.journal.names.size) nameFilter.clear(work);
  },
});

export const filterNames = (text: string): Command =>
  new Command(({ work }) => nameFilter.set(work, { text }));
