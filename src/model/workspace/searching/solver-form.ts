import type { Message } from '../../messages/message.js';
import { justApplied, realCubeOf } from '../painting/feature.js';
import { Command } from '../store/command.js';
import { Feature } from '../store/feature.js';
import { fieldsOf, textOf } from '../store/stored-fields.js';
import { readMessage, writeMessage } from '../store/stored-message.js';
import type { Work } from '../store/workspace.js';
import { searchOf } from './feature.js';

/** What the user has chosen and typed in the solver's panel, and what it last told them. */
export interface SolverForm {
  readonly optimal: boolean;
  /** Until the user chooses, the arrows count if they were entered with a real cube. */
  readonly arrows?: boolean;
  /** What is in the field of Name this. */
  readonly name: string;
  /** Whether the user is being asked if that name, which is in use, is to be replaced. */
  readonly asksToReplace: boolean;
  /** What came of Name this or of a scramble. It goes with the next search or change to the journal. */
  readonly outcome?: { readonly message: Message; readonly isFailure: boolean };
}

const INITIAL: SolverForm = { optimal: false, name: '', asksToReplace: false };

export const fillSolverForm = (fields: Partial<SolverForm>): Command =>
  new Command(({ work }) => solverForm.set(work, fields));

/** The states of the boxes Shortest and Arrows. */
export function solverChoices(work: Work): { optimal: boolean; arrows: boolean } {
  const { optimal, arrows = !!realCubeOf(work).hasArrows } = solverForm.of(work);
  return { optimal, arrows };
}

function writeForm({
  optimal,
  arrows,
  name,
  asksToReplace,
  outcome,
}: SolverForm): object | undefined {
  if (!optimal && arrows === undefined && !name && !outcome) return;
  return {
    optimal,
    arrows,
    name,
    asksToReplace,
    outcome: outcome && { ...outcome, message: writeMessage(outcome.message) },
  };
}

function readForm(stored: unknown): SolverForm {
  const { optimal, arrows, name, asksToReplace, outcome } = fieldsOf(stored);
  const message = readMessage(fieldsOf(outcome).message);
  return {
    optimal: !!optimal,
    arrows: typeof arrows === 'boolean' ? arrows : undefined,
    name: textOf(name),
    asksToReplace: !!asksToReplace,
    outcome: message && { message, isFailure: !!fieldsOf(outcome).isFailure },
  };
}

export const solverForm: Feature<SolverForm> = new Feature<SolverForm>({
  name: 'solverForm',
  initial: INITIAL,
  storage: { write: writeForm, read: readForm, isPrivate: true },
  carry: ({ optimal, arrows }) => ({ ...INITIAL, optimal, arrows }),
  settle({ work }, { before, moved, defined, startedAfresh }) {
    if (startedAfresh) return;
    const hasNewSearch = searchOf(work) && searchOf(work)?.id !== searchOf(before.work)?.id;
    if (moved || defined || hasNewSearch) solverForm.set(work, { outcome: undefined });
    if (justApplied(before.work, work)?.arrows) solverForm.set(work, { arrows: undefined });
  },
});
