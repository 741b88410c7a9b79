import { asHeld } from '../../core/sequence/steps.js';
import { dropGuide, followTo } from '../following/commands.js';
import { guideOf, progressOf } from '../following/feature.js';
import { GUIDE_PATH } from '../following/guide-path.js';
import { solveShown } from '../searching/solve.js';
import { enterCubeAgain } from '../solve-my-cube/commands.js';
import { Command } from '../store/command.js';
import type { CubeStore } from '../store/cube-store.js';
import { beginLost, goOn, handPhotosToScanner } from './commands.js';
import { canBeFound } from './route.js';

/** I'm lost in Solve my cube. */

export const enterWholeCube = (): Command =>
  new Command((draft) => {
    handPhotosToScanner().applyTo(draft);
    enterCubeAgain().applyTo(draft);
  });

/** A puzzle that can't be read from a photo is entered again. */
export const getLostInSolution = (): Command =>
  new Command((draft) => {
    const { puzzle, hold } = draft.work.journal;
    const [guide, done] = [guideOf(draft.work), progressOf(draft.work)];
    if (!guide || done === undefined) return;
    if (!canBeFound(puzzle)) return enterCubeAgain().applyTo(draft);
    const turns = guide.turns.map((turn) => asHeld(puzzle, turn, hold));
    beginLost(GUIDE_PATH, turns.slice(0, done), turns.slice(done)).applyTo(draft);
  });

/** Brings the screen to the cube that has been found. The steps stay if it is on their path. */
export const takeFoundCube = (): Command =>
  new Command((draft) => {
    const done = progressOf(draft.work) ?? 0;
    return goOn((ahead) => followTo(done + ahead), dropGuide()).applyTo(draft);
  });

/** Does that, and finds new steps where they are needed. */
export async function goOnWithSolution(store: CubeStore): Promise<void> {
  store.dispatch(takeFoundCube());
  if (!guideOf(store.work)) await solveShown(store);
}
