import { printTurn } from '../../text/notation/print.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { range } from '../../core/math/numbers.js';

/** What the finder's form says. */
export interface Choices {
  /** `make`, `crosses`, `words`, or else a goal. */
  readonly aim: string;
  /** The goal, for the aim `words`. */
  readonly words: string;
  readonly arrows: boolean;
  readonly means: 'turns' | 'names' | 'both' | 'commutator';
  /** As `using` takes them. */
  readonly turns: string;
  /** The names that may not be used. A new name therefore may. */
  readonly leftOut: readonly string[];
}

export const firstChoices = (puzzle: Puzzle): Choices => ({
  aim: 'solved',
  words: '',
  arrows: false,
  means: 'turns',
  turns: range(puzzle.solid.faces)
    .map((face) => printTurn(puzzle, { face, from: 0, to: 0, amount: 1 }))
    .join(' '),
  leftOut: [],
});

/** Each aim that suits a puzzle, with its words. */
export function aimsFor({ size, shape }: Puzzle): [aim: string, label: string][] {
  const aims: [string, string, boolean][] = [
    ['solved', 'Solve this cube', true],
    ['make', 'Make this cube from a solved one', true],
    ['cross', 'Solve the cross', size === 3],
    ['crosses', 'Solve the cross of each colour', size === 3],
    [
      'cross DFR FR',
      'Solve the cross and the front right pair',
      size === 3 && shape.kind === 'cube',
    ],
    ['f2l', 'Solve all but the last layer', true],
    ['f2l oll', 'Solve that, and the top face', true],
    ['corners', 'Solve the corners', size > 2],
    ['edges', 'Solve the edges', size > 2],
    ['centres', 'Solve the centres', size > 3],
    ['edges:oriented', 'Orient the edges', size === 3 && shape.kind === 'cube'],
    ['words', 'Reach a goal in words…', true],
  ];
  return aims.filter(([, , suits]) => suits).map(([aim, label]) => [aim, label]);
}
