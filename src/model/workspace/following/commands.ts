import { printMove } from '../../text/rbk/print.js';
import { chain, single } from '../../core/sequence/sequence.js';
import { Command } from '../store/command.js';
import { followFeature, guideOf, progressOf } from './feature.js';
import { stagesFrom, turnsInHistory } from './guide.js';
import type { Guide } from './guide.js';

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

/**
 * Goes to where `count` of the guide's turns are done. All that are left go into the history as one
 * group. From off the guide's path, it goes no further than where the cube left it.
 */
export const followTo = (count: number): Command =>
  new Command(({ work }) => {
    const { journal } = work;
    const guide = guideOf(work);
    if (!guide || count < 0 || count > guide.turns.length) return;
    const { puzzle, history } = journal;
    const from = history.position;
    const there = turnsInHistory(guide, journal);
    const adds = count > there && progressOf(work) !== undefined;
    if (adds) {
      const left = guide.turns.slice(there);
      history.seek(guide.start + BigInt(there));
      journal.add({
        sequence: chain(
          puzzle,
          left.map((turn) => single(puzzle, turn)),
        ),
        text: left.map((turn) => printMove(puzzle, turn)).join(' '),
        joined: there > 0,
      });
    }
    history.seek(guide.start + BigInt(adds ? count : Math.min(count, there)));
    if (adds) return 'move';
    return history.position === from ? undefined : history.position < from ? 'undo' : 'redo';
  });

export const dropGuide = (): Command => new Command(({ work }) => followFeature.clear(work));
