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

/** One reason why a cube can't be solved. */
export interface Problem {
  readonly kind: ProblemKind;
  /** What is wrong, and what to do. */
  readonly message: string;
  /** The stickers to look at, counted from 0 in facelet order. */
  readonly facelets: number[];
}

/** Whether a problem says that all pieces are there, but were put together wrongly. */
export const isOfAssembly = ({ kind = '' }: { message: string; kind?: string }): boolean =>
  ['twisted-corner', 'flipped-edge', 'swapped-pair'].includes(kind);

/** A cube that can't be solved. */
export class InvalidCubeError extends Error {
  override name = 'InvalidCubeError';
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(({ message }) => message).join(' '));
    this.problems = problems;
  }
}
