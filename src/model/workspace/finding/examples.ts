import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Arranging } from './arrange.js';
import type { Choices } from './choices.js';
import { questionMessages } from '../../messages/en/finder-form.js';
import { finderMessages } from '../../messages/en/finder.js';
import type { Message } from '../../messages/message.js';

/** A ready-made question. It sets up the cube and fills in the form, as a user could have. */
export interface Example {
  readonly label: Message;
  readonly suits: (puzzle: Puzzle) => boolean;
  /** Without this, it is about the cube as it is. */
  readonly arranging?: (puzzle: Puzzle) => Arranging;
  readonly choices: Partial<Choices>;
  /** Tells it from the others, and is what an answer is called. */
  readonly name: string;
  /** How one would ask it oneself. */
  readonly lesson: Message;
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
    label: questionMessages.cornersExample(),
    suits: () => true,
    arranging: threeCorners,
    choices: { aim: 'make', means: 'commutator' },
    name: 'corners',
    lesson: finderMessages.cornersLesson(),
  },
  {
    label: questionMessages.flipExample(),
    suits: is3x3x3,
    arranging: () => ({
      swaps: [
        ['U8', 'F2'],
        ['U2', 'B2'],
      ],
    }),
    choices: { aim: 'make', turns: 'U M' },
    name: 'flip',
    lesson: finderMessages.flipLesson(),
  },
  {
    label: questionMessages.arrowsExample(),
    suits: is3x3x3,
    arranging: () => ({ arrows: ['U', 'F', 'F', 'F'] }),
    choices: { aim: 'make', arrows: true, turns: 'U M E' },
    name: 'arrows',
    lesson: finderMessages.arrowsLesson(),
  },
  {
    label: questionMessages.crossExample(),
    suits: ({ size }) => size === 3,
    choices: { aim: 'crosses' },
    name: 'cross',
    lesson: finderMessages.crossLesson(),
  },
];

export const exampleNamed = (name: unknown): Example | undefined =>
  EXAMPLES.find((example) => example.name === name);
