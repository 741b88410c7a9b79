import { Command } from '../store/command.js';
import { Feature } from '../store/feature.js';
import { fieldsOf, isCount } from '../store/stored-fields.js';
import type { Person } from '../store/workspace.js';

export const SPEEDS = [0.5, 1, 2, 4, 8];

interface Preferences {
  /** How fast Play goes: one of `SPEEDS`. */
  readonly speed: number;
  /** The inner layer that has buttons, counted from 1 at the face. A smaller puzzle uses its deepest. */
  readonly depth: number;
  /** Whether those buttons turn the outer layers too. */
  readonly wide: boolean;
}

const initial: Preferences = { speed: 1, depth: 2, wide: false };

/** How the user has set the controls, in whichever work. */
export const controlPreferences = new Feature<Preferences, Person>({
  name: 'controls',
  initial,
  storage: {
    write: (preferences) => preferences,
    read(stored) {
      const { speed, depth, wide } = fieldsOf(stored);
      return {
        speed: SPEEDS.find((one) => one === speed) ?? initial.speed,
        depth: isCount(depth) && depth > 1 ? depth : initial.depth,
        wide: wide === true,
      };
    },
  },
});

export const setControls = (choices: Partial<Preferences>): Command =>
  new Command(({ person }) => controlPreferences.set(person, choices));
