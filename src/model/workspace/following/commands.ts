import { Command } from '../store/command.js';
import { followFeature, guideOf, progressOf } from './feature.js';
import { stagesFrom } from './guide.js';
import type { Guide } from './guide.js';
import { goAlong } from './guide-path.js';

/** The commands of a guide. */

/** Makes a solution of the present cube the guide, unless what is left of the guide is as good. */
export const offerSolution = (solution: Omit<Guide, 'start'>): Command =>
  new Command(({ work }) => {
    const done = progressOf(work);
    const known = done === undefined ? undefined : guideOf(work);
    const left = known && (known.arrows || !solution.arrows) ? known.turns.slice(done) : undefined;
    const kept = known && left && left.length <= solution.turns.length;
    const way = kept ? { turns: left, stages: stagesFrom(known, done ?? 0) } : {};
    followFeature.set(work, {
      guide: { ...solution, ...way, start: work.journal.history.position },
    });
  });

/** Goes to where `count` of the guide's turns are done. From off its path, it goes no further than where the cube left it. */
export const followTo = (count: number): Command =>
  new Command((draft) => {
    const guide = guideOf(draft.work);
    return guide && goAlong(guide, count).applyTo(draft);
  });

export const dropGuide = (): Command => new Command(({ work }) => followFeature.clear(work));
