import { Command } from '../store/command.js';
import { Feature } from '../store/feature.js';
import type { Person } from '../store/workspace.js';

/** The time to make a turn on a real cube, in milliseconds, before Play shows the next. */
export const PACES = { slow: 6000, steady: 3000, quick: 1200 };

export type Pace = keyof typeof PACES;

const isPace = (value: unknown): value is Pace =>
  typeof value === 'string' && Object.hasOwn(PACES, value);

export const paceFeature = new Feature<{ readonly pace: Pace }, Person>({
  name: 'pace',
  initial: { pace: 'steady' },
  storage: {
    write: ({ pace }) => pace,
    read: (stored) => ({ pace: isPace(stored) ? stored : 'steady' }),
  },
});

export const choosePace = (pace: Pace): Command =>
  new Command(({ person }) => paceFeature.set(person, { pace }));
