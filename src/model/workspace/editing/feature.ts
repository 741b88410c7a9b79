import type { Sequence } from '../../core/sequence/sequence.js';
import { TRANSFORMS } from '../../journal/transform.js';
import type { Transform } from '../../journal/transform.js';
import { Feature } from '../store/feature.js';
import { fieldsOf, listOf, numberBelow, textOf } from '../store/stored-fields.js';
import type { Work } from '../store/workspace.js';

const TEXT_FIELDS = ['commandText', 'editorText'] as const;

export type TextField = (typeof TEXT_FIELDS)[number];

/** Says that a field's text wasn't run, for as long as that text stands. `openQuestionOf` gives the ways to go on. */
export interface Asked {
  readonly field: TextField;
}

export interface EditorState {
  /** What the editor held before lines were pasted into the command line, until Run has run those. */
  readonly beforePaste?: string;
  /** The doubts that the user has answered with "as written", each with its line. See `run.ts`. */
  readonly meantAsWritten: readonly string[];
  /**
   * What the sequence tools work on: a name, or one of `SOURCES` in `tools.ts`. Empty for the first
   * of those.
   */
  readonly toolSource: string;
  /** The tools that are switched on. They commute, so the order doesn't matter. */
  readonly transforms: readonly Transform[];
  readonly question?: Asked;
  /** The moves of the last command. They stand in for the command line while that is empty. */
  readonly lastCommand?: Sequence;
}

function write(state: EditorState, { editorText }: Work): object | undefined {
  const { beforePaste, meantAsWritten, toolSource, transforms, question } = state;
  const fields = {
    pastedAt: beforePaste && editorText.startsWith(beforePaste) ? beforePaste.length : undefined,
    meantAsWritten: meantAsWritten.length ? meantAsWritten : undefined,
    toolSource: toolSource || undefined,
    transforms: transforms.length ? transforms : undefined,
    question: question?.field,
  };
  return Object.values(fields).some(Boolean) ? fields : undefined;
}

function read(stored: unknown, { editorText }: Work): EditorState {
  const fields = fieldsOf(stored);
  const pastedAt = numberBelow(fields.pastedAt, editorText.length);
  const field = TEXT_FIELDS.find((one) => one === fields.question);
  return {
    beforePaste: pastedAt ? editorText.slice(0, pastedAt) : undefined,
    meantAsWritten: listOf(fields.meantAsWritten).map(textOf),
    toolSource: textOf(fields.toolSource),
    transforms: TRANSFORMS.filter((transform) => listOf(fields.transforms).includes(transform)),
    question: field && { field },
  };
}

/** What the editor knows about a piece of work, besides its text. */
export const editorFeature: Feature<EditorState> = new Feature<EditorState>({
  name: 'editing',
  initial: { meantAsWritten: [], toolSource: '', transforms: [] },
  storage: { write, read, isPrivate: true },
  carry: ({ meantAsWritten, toolSource, transforms }) => ({
    meantAsWritten,
    toolSource,
    transforms,
  }),
  settle({ work }, { before, defined, startedAfresh }) {
    const isReread = startedAfresh || before.work.notation !== work.notation;
    if (isReread) editorFeature.set(work, { lastCommand: undefined });
    const { question } = editorFeature.of(work);
    // Work that is opened again brings its own question.
    if (startedAfresh || !question) return;
    if (isReread || defined || before.work[question.field] !== work[question.field])
      editorFeature.set(work, { question: undefined });
  },
});
