import { followTo } from '../following/commands.js';
import { guideOf, progressOf } from '../following/feature.js';
import { paintingShown } from '../painting/feature.js';
import { stopAwaitingPhotos } from '../scanning/commands.js';
import { endSearch } from '../searching/commands.js';
import { searchOf } from '../searching/feature.js';
import { Command } from '../store/command.js';
import { stepFeature } from './feature.js';

/** Goes to the step Enter it. The painting and the turns stay in hand. */
export const enterCubeAgain = (): Command =>
  new Command((draft) => {
    const { work } = draft;
    if (paintingShown(work)) work.mode = 'turning';
    if (searchOf(work)?.goal === 'solution') endSearch().applyTo(draft);
    stepFeature.set(work, { hasLeftTurns: true });
  });

/** Goes back to the turns, at the place where the cube left them. */
export const backToSteps = (): Command =>
  new Command((draft) => {
    const { work } = draft;
    const guide = guideOf(work);
    if (!guide) return;
    stepFeature.set(work, { hasLeftTurns: false });
    stopAwaitingPhotos().applyTo(draft);
    work.mode = 'turning';
    if (progressOf(work) !== undefined) return;
    const isBeforeStart = work.journal.history.position < guide.start;
    return followTo(isBeforeStart ? 0 : guide.turns.length).applyTo(draft);
  });
