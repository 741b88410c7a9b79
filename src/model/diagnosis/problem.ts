import { diagnosisMessages } from '../messages/en/diagnosis.js';
import { messageOf } from '../messages/errors.js';
import { inWords } from '../messages/message.js';
import type { Message } from '../messages/message.js';

export type ProblemKind =
  | 'wrong-length'
  | 'wrong-counts'
  | 'equal-centers'
  | 'impossible-piece'
  | 'duplicate-piece'
  | 'twisted-corner'
  | 'flipped-edge'
  | 'swapped-pair'
  | 'impossible-arrows';

/** One reason why a cube can't be solved. Its `code` and `params` say as data what its `message` says in English. */
export interface Problem extends Message {
  readonly kind: ProblemKind;
  /** What is wrong, and what to do. */
  readonly message: string;
  /** The stickers to look at, counted from 0 in facelet order. */
  readonly facelets: number[];
}

export const problem = (kind: ProblemKind, message: Message, facelets: number[]): Problem => ({
  kind,
  message: inWords(message),
  facelets,
  ...message,
});

/** The same problem, with its message inside another. */
export const reworded = (given: Problem, around: (problem: Message) => Message): Problem =>
  problem(given.kind, around(messageOf(given)), given.facelets);

/** Whether a problem says that all pieces are there, but were put together wrongly. */
export const isOfAssembly = ({ kind = '' }: { message: unknown; kind?: string }): boolean =>
  ['twisted-corner', 'flipped-edge', 'swapped-pair'].includes(kind);

/** A cube that can't be solved. */
export class InvalidCubeError extends Error {
  override name = 'InvalidCubeError';
  readonly code: string;
  readonly params?: object;
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const message = diagnosisMessages.invalidCube({ problems: problems.map(messageOf) });
    super(inWords(message));
    this.code = message.code;
    this.params = message.params;
    this.problems = problems;
  }
}
