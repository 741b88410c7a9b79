import type { Notation } from '../journal/log.js';
import type { Marks } from '../puzzle/marks.js';
import type { Appearance } from '../scene/look.js';
import { Command } from './command.js';

/** The commands for what lies round the journal: typed text and the look. */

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
