import { catalogue } from '../message.js';
import { counted } from './grammar.js';
import type { Message } from '../message.js';

const FULL = "The browser's storage is full.";
const BLOCKED = 'The browser blocks storage.';

/** About links, autosave and backups. */
export const storageMessages = catalogue('storage', {
  endMissing: 'Its end is missing.',
  damagedLink: 'It is damaged or cut short. Ask for the whole of it.',
  damagedBackup: 'This backup is damaged or cut short, so nothing was restored.',
  newerBackup: 'This backup is from a newer version of rubik-net.',
  restored: ({ count }: { count: number }) =>
    count
      ? `Restored ${counted(count, 'piece')} of work, under More.`
      : 'All the work in this backup is here already.',
  nowhereToRestore: 'This is a backup of all your work. Load it in the workbench.',
  notKept: 'Not kept',
  full: `${FULL} Your latest changes will go with this tab. Delete earlier work to make room, or save them as a file.`,
  blocked: `${BLOCKED} Your latest changes will go with this tab. Save them as a file.`,
  unstorable: ({ reason }: { reason: Message }, say) =>
    `${say(reason)} Your latest changes will go with this tab. Save them as a file.`,
  blockedFromStart: `${BLOCKED} A reload will lose your changes, so use Save or Share.`,
  lastUnreadable: "Your last work can't be opened, and is kept under More",
  split:
    'Another tab has changed this work. Each tab now keeps its own, and the other is under More.',
  keptAgain: 'Your work is being kept again.',
  mayBeDeleted:
    'This browser may delete your work when it runs short of room, or after a week without a visit.',
  backUp: 'Back up all my work',
  aboutBackup: 'A backup is one file with all your work and scores. Load restores it.',
});
