import { apparentHold } from '../core/puzzle/apparent-hold.js';
import type { Pose } from '../core/puzzle/hold.js';
import { orbitsOf } from '../core/puzzle/orbits.js';
import { written } from './answer.js';
import type { Answer } from './answer.js';
import { solvedGoal } from './goals/goal.js';
import { inWorker } from './in-worker.js';
import type { Watching } from './in-worker.js';
import type { Job } from './jobs.js';
import { positionOf } from './groups/points.js';
import { inSpace, positionAfter } from './goals/start.js';
import { piecesAstray } from './commutators/three-cycles.js';
import { meansOf } from './tools.js';
import type { Tools } from './tools.js';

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
  const goal = solvedGoal(puzzle);
  const stickers = inSpace(pose, apparentHold(pose));
  const job: Job = {
    kind: 'ranking',
    means: meansOf(puzzle, tools),
    start: positionOf(puzzle, stickers),
    goal,
  };
  const before = piecesAstray(orbits, goal, job.start);
  const onlyIn = (these: number[][], those: number[][]): number =>
    these.flatMap((pieces, orbit) => pieces.filter((piece) => !those[orbit].includes(piece)))
      .length;
  for await (const found of inWorker(job, watching)) {
    const answer = written(puzzle, tools.names, pose.hold, found);
    const after = piecesAstray(orbits, goal, positionAfter(puzzle, stickers, answer.moves));
    yield { ...answer, brought: onlyIn(before, after), disturbed: onlyIn(after, before) };
  }
}
