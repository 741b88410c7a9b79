import type { Journal } from '../../journal/journal.js';
import type { Step } from '../../core/sequence/steps.js';
import type { Work, Workspace } from './workspace.js';

/** What a `change` event reports. */
export type ChangeCause =
  | 'move'
  | 'define'
  | 'setup'
  | 'undo'
  | 'redo'
  | 'hold'
  | 'mapping'
  | 'title'
  | 'load'
  | 'reset'
  | 'puzzle'
  | 'restore';

/** @internal Changes that leave the journal alone. Only the elements hear of them. */
const QUIET_CAUSES = ['text', 'paint', 'mode', 'appearance', 'view', 'search'] as const;

/** @internal */
export type Cause = ChangeCause | (typeof QUIET_CAUSES)[number];

/** @internal */
export const isQuiet = (cause: Cause): boolean => QUIET_CAUSES.some((quiet) => quiet === cause);

/** @internal What one command did. */
export interface Change {
  /** One more than that of the change before. */
  readonly revision: number;
  readonly cause: Cause;
  /** The steps that lead from the cube that was shown to this one, unless it has jumped. */
  readonly steps?: readonly Step[];
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** @internal */
export interface WritableWork extends Writable<Work> {
  journal: Journal;
}

/** @internal */
export interface WritableWorkspace extends Writable<Workspace> {
  work: WritableWork;
  replaced?: WritableWork;
}

/**
 * @internal The one way to change a workspace. A command throws before it changes anything, or else
 * applies whole and says what happened. It returns nothing where nothing changed.
 *
 * Elements can pass commands on, but can't make one: it takes this class, which they may not import.
 */
export class Command {
  readonly #change: (workspace: WritableWorkspace) => Cause | undefined;

  constructor(change: (workspace: WritableWorkspace) => Cause | undefined) {
    this.#change = change;
  }

  applyTo(workspace: WritableWorkspace): Cause | undefined {
    return this.#change(workspace);
  }
}
