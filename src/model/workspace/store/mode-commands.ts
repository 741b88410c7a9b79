import { Command } from './command.js';

/** The commands that enter and leave Setup, and pick pieces. */

/** Goes back to turning. What a mode had in hand stays there. */
export const leaveMode = (): Command =>
  new Command(({ work }) => {
    work.mode = 'turning';
  });

export const enterSetup = (): Command =>
  new Command(({ work }) => {
    work.mode = 'setup';
  });

/** Picks a slot of the puzzle's own frame in Setup, or puts it back. */
export const pick = (slot?: number): Command =>
  new Command(({ work }) => {
    work.picked = slot;
  });
