import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Arranging } from './commands.js';
import type { Choices } from './choices.js';

/** A ready-made question. It sets up the cube and fills in the form, as a user could have. */
export interface Example {
  readonly label: string;
  readonly suits: (puzzle: Puzzle) => boolean;
  /** Without this, it is about the cube as it is. */
  readonly arranging?: (puzzle: Puzzle) => Arranging;
  readonly choices: Partial<Choices>;
  /** What to call an answer. */
  readonly name: string;
  /** How one would ask it oneself. */
  readonly lesson: string;
}

const is3x3x3 = ({ name }: Puzzle): boolean => name === '3x3x3';

function threeCorners(puzzle: Puzzle): Arranging {
  const [a, b, c] = [0, 1, 2].map((side) => `U${puzzle.row(side, 0)[0] + 1}`);
  return {
    swaps: [
      [a, b],
      [a, c],
    ],
  };
}

export const EXAMPLES: readonly Example[] = [
  {
    label: 'Cycle three corners',
    suits: () => true,
    arranging: threeCorners,
    choices: { aim: 'make', means: 'commutator' },
    name: 'corners',
    lesson:
      'Two swaps in Setup have cycled three corners. [A, B] is A, B, A backwards, B backwards.',
  },
  {
    label: 'Flip two edges',
    suits: is3x3x3,
    arranging: () => ({
      swaps: [
        ['U8', 'F2'],
        ['U2', 'B2'],
      ],
    }),
    choices: { aim: 'make', turns: 'U M' },
    name: 'flip',
    lesson:
      'Two edges are flipped, as in Setup by a click on both stickers of each. Only U and M may turn.',
  },
  {
    label: 'Turn two arrows',
    suits: is3x3x3,
    arranging: () => ({ arrows: ['U', 'F', 'F', 'F'] }),
    choices: { aim: 'make', arrows: true, turns: 'U M E' },
    name: 'arrows',
    lesson: 'Two arrows are turned, as in Setup by clicks on their centres, and Arrows is ticked.',
  },
  {
    label: 'Best cross of each colour',
    suits: ({ size }) => size === 3,
    choices: { aim: 'crosses' },
    name: 'cross',
    lesson: 'Each answer first turns its colour to the bottom.',
  },
];
