import type { Message } from '../../messages/message.js';
import type { Answers } from './answers.js';
import type { Choices } from './choices.js';

export interface FindState {
  /** The stickers whose pieces don't matter. */
  readonly ignored: readonly number[];
  /** Without these, the form has its first choices. */
  readonly choices?: Choices;
  /** The name of the ready-made question that the form still shows. */
  readonly example?: string;
  readonly answers?: Answers;
  /** What the user has typed as the name for an answer. */
  readonly answerName: string;
  /** What has happened since the answers came, or in their place. */
  readonly note?: Note;
}

export interface Note {
  readonly message: Message;
  readonly isFailure?: boolean;
}
