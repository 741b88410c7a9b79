import { best } from '../core/math/numbers.js';
import { apparentHold } from '../core/puzzle/apparent-hold.js';
import type { Pose } from '../core/puzzle/hold.js';
import { orbitsOf } from '../core/puzzle/orbits.js';
import { written } from './answer.js';
import type { Answer } from './answer.js';
import { endingIn, holdsFor } from './goals/holds.js';
import type { Ending } from './goals/holds.js';
import { readGoal } from './goals/read-goal.js';
import { inWorker } from './in-worker.js';
import type { Watching } from './in-worker.js';
import type { Position } from './jobs.js';
import { positionsAfter } from './goals/start.js';
import { piecesAstray } from './commutators/three-cycles.js';
import { meansOf } from './moves/allowed-moves.js';
import type { Tools } from './moves/allowed-moves.js';

/** A name in use, perhaps after a setup that is then undone. */
export interface Help extends Answer {
  /** How many pieces it brings home, and how many it takes from there. */
  readonly brought: number;
  readonly disturbed: number;
}

/** The uses of names that bring more pieces home than they disturb, the best first. The turns are for setups. */
export async function* namesThatHelp(
  pose: Pose,
  tools: Tools,
  watching: Watching = {},
): AsyncGenerator<Help, void> {
  const { puzzle } = pose;
  const orbits = orbitsOf(puzzle);
  const aim = readGoal(puzzle, 'solved', apparentHold(pose));
  const means = { ...meansOf(puzzle, tools), turnsAreSetups: true };
  const endings = holdsFor(pose, aim, means).map((hold) => endingIn(pose, aim, hold));

  /** The pieces that aren't home in the best hold. Each is named by where it starts, which no hold changes. */
  const astray = (positionIn: (ending: Ending) => Position): string[] => {
    const inEveryHold = endings.map((ending) =>
      piecesAstray(orbits, ending.goal, positionIn(ending)).flatMap((pieces, orbit) =>
        pieces.map(
          (piece) => `${orbit} ${Math.floor(ending.start[orbit][piece] / orbits[orbit].twists)}`,
        ),
      ),
    );
    return best(inEveryHold, ({ length }) => -length);
  };
  const onlyIn = (these: string[], those: string[]): number =>
    these.filter((piece) => !those.includes(piece)).length;

  const before = astray(({ start }) => start);
  for await (const found of inWorker({ kind: 'ranking', means, holds: endings }, watching)) {
    const answer = written(puzzle, tools.names, pose.hold, found);
    const positionIn = positionsAfter(pose, answer.moves);
    const after = astray(({ hold }) => positionIn(hold));
    yield { ...answer, brought: onlyIn(before, after), disturbed: onlyIn(after, before) };
  }
}
