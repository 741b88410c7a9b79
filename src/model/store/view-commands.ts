import type { Notation } from '../journal/log.js';
import type { Marks } from '../puzzle/marks.js';
import type { Appearance } from '../scene/look.js';
import { Command } from './command.js';

/** The commands for what lies round the journal: typed text, the mode and the look. */

export const typeText = (field: 'editorText' | 'commandText', text: string): Command =>
  new Command(({ work }) => {
    if (work[field] === text) return;
    work[field] = text;
    return 'text';
  });

export const chooseNotation = (notation: Notation): Command =>
  new Command(({ work }) => {
    work.notation = notation;
    return 'view';
  });

export const chooseAppearance = (choices: Appearance): Command =>
  new Command(({ work }) => {
    work.appearance = { ...work.appearance, ...choices };
    return 'appearance';
  });

/** What the attributes of a scope or a player say about the look. */
export const setLook = ({ marks, ...appearance }: Appearance & { marks: Marks }): Command =>
  new Command((workspace) => {
    workspace.marks = marks;
    workspace.work.appearance = appearance;
    return 'view';
  });

/** Makes the views only show. */
export const lock = (): Command =>
  new Command((workspace) => {
    workspace.locked = true;
    return 'view';
  });

/** Leaves Setup or Paint. A painting stays in hand. */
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
