import type { Notation } from '../journal/log.js';
import type { Appearance } from '../scene/look.js';
import { Command } from './command.js';
import type { AuthorsLook } from './workspace.js';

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
export const setLook = ({ marks, camera, backView, ...appearance }: AuthorsLook): Command =>
  new Command((workspace) => {
    Object.assign(workspace, { marks, camera, backView });
    workspace.work.appearance = appearance;
    return 'view';
  });

/** Makes the views only show. */
export const lock = (): Command =>
  new Command((workspace) => {
    workspace.locked = true;
    return 'view';
  });
