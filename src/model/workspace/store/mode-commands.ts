import { Command } from './command.js';

/** The commands that enter and leave Setup, and pick pieces. */

/** Goes back to turning. A painting stays in hand. */
export const leaveMode = (): Command =>
  new Command((workspace) => {
    workspace.work.mode = 'turning';
    workspace.picked = undefined;
    return 'mode';
  });

export const enterSetup = (): Command =>
  new Command(({ work }) => {
    work.mode = 'setup';
    return 'mode';
  });

/** Picks a slot of the puzzle's own frame in Setup, or puts it back. */
export const pick = (slot?: number): Command =>
  new Command((workspace) => {
    workspace.picked = slot;
    return 'view';
  });

export const ignore = (stickers: readonly number[]): Command =>
  new Command((workspace) => {
    workspace.ignored = stickers;
    return 'view';
  });
