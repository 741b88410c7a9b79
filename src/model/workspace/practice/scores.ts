import { scored } from '../../teaching/scores.js';
import type { Score, Scores } from '../../teaching/scores.js';
import { Command } from '../store/command.js';
import { Feature } from '../store/feature.js';
import { fieldsOf, isCount } from '../store/stored-fields.js';
import type { Person } from '../store/workspace.js';

function readScores(stored: unknown): Scores {
  const entries = Object.entries(fieldsOf(stored)).flatMap(([key, score]): [string, Score][] => {
    const { attempts, missed, ms } = fieldsOf(score);
    const isShare = typeof missed === 'number' && missed >= 0 && missed <= 1;
    return isCount(attempts) && isCount(ms) && isShare ? [[key, { attempts, missed, ms }]] : [];
  });
  return Object.fromEntries(entries);
}

/** How the learner's practice has gone, in whichever piece of work. */
export const scoresFeature = new Feature<Scores, Person>({
  name: 'scores',
  initial: {},
  storage: { write: (scores) => scores, read: readScores },
});

/** @param ms Nothing for an attempt that needed help. */
export const score = (key: string, ms?: number): Command =>
  new Command(({ person }) =>
    scoresFeature.set(person, { [key]: scored(scoresFeature.of(person)[key], ms) }),
  );
