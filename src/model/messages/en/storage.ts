import { catalogue } from '../message.js';

/** Why a link or a piece of stored work can't be opened. */
export const storageMessages = catalogue('storage', {
  endMissing: 'Its end is missing.',
  damagedLink: 'It is damaged or cut short. Ask for the whole of it.',
  damagedBackup: 'This backup is damaged or cut short, so nothing was restored.',
  newerBackup: 'This backup is from a newer version of rubik-net.',
});
