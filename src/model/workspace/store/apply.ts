import type { Cause, Command, WritableWorkspace } from './command.js';
import { nextTurnOf, progressOf } from '../following/guide.js';

/** The causes of a fresh start. */
export const FRESH_STARTS: readonly Cause[] = ['load', 'reset', 'puzzle', 'restore'];
/** The causes that mean that the user has typed or turned something. */
const OWNING: readonly Cause[] = ['move', 'setup', 'define', 'title', 'text', 'paint'];

/**
 * Applies a command, and then the rules that hold after every command. So no command needs to know
 * what else in the workspace its change has made stale.
 */
export function apply(workspace: WritableWorkspace, command: Command): Cause | undefined {
  const { guide, journal } = workspace.work;
  const from = journal.history.position;
  const wasFinished = guide && progressOf(workspace.work) === guide.turns.length;
  const cause = command.applyTo(workspace);
  if (!cause) return;

  const { work } = workspace;
  const adds = cause === 'move' || cause === 'setup';
  const moves = adds || cause === 'undo' || cause === 'redo';
  if (OWNING.includes(cause)) {
    work.source = 'own';
    workspace.replaced = undefined;
  }
  if (moves || FRESH_STARTS.includes(cause)) {
    workspace.picked =
      workspace.preview =
      workspace.search =
      workspace.searchFailure =
      workspace.diagnosis =
        undefined;
  }
  if (FRESH_STARTS.includes(cause)) workspace.ignored = undefined;
  if (cause === 'define' || cause === 'mapping') workspace.preview = undefined;
  if (work.mode === 'painting' && (moves || cause === 'hold')) work.mode = 'turning';
  // A move before the guide's start takes away the cube that it was for.
  if (adds && guide && (wasFinished || from < guide.start)) work.guide = undefined;
  if (work.mode === 'turning' || work.mode === 'following') {
    work.mode = nextTurnOf(work) ? 'following' : 'turning';
  }
  return cause;
}
