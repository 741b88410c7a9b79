import { apparentHold } from '../core/puzzle/apparent-hold.js';
import type { Hold, Pose } from '../core/puzzle/hold.js';
import { orbitsOf } from '../core/puzzle/orbits.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import { reversedFound, written } from './answer.js';
import type { Answer } from './answer.js';
import { meets, solvedGoal } from './goals/goal.js';
import { inWorker } from './in-worker.js';
import type { Watching } from './in-worker.js';
import type { Bounds, Job, Obstacle } from './jobs.js';
import { layersOfOrbit, singleLayers } from './layers.js';
import { outerTurns } from '../core/puzzle/turns.js';
import { positionOf } from './groups/points.js';
import type { Aim } from './goals/read-goal.js';
import { inSpace, positionAfter } from './goals/start.js';
import { cyclesThatSolve, piecesAstray } from './commutators/three-cycles.js';
import { meansOf, toolsInWords } from './tools.js';
import type { Tools } from './tools.js';
import { unreachable } from './unreachable.js';

export interface Question extends Bounds {
  readonly pose: Pose;
  readonly aim: Aim;
  /** The hold that the aim goes by. By default it is the pose's apparent hold. */
  readonly home?: Hold;
  /** By default the outer faces, or for commutators all the layers that hold such pieces. */
  readonly tools?: Tools;
  readonly commutators?: boolean;
  /** Asks for the way from the goal to the pose. */
  readonly backwards?: boolean;
}

/** Answers, shortest first. Each has been checked on the engine. */
export async function* answersTo(
  question: Question,
  watching: Watching = {},
): AsyncGenerator<Answer, void> {
  const { pose, aim, maxLength, slack, maxWork, backwards } = question;
  const { puzzle, hold } = pose;
  const tools = question.commutators
    ? toolsForCommutators(question)
    : (question.tools ?? { turns: outerTurns(puzzle), names: [] });
  const means = meansOf(puzzle, tools);
  /** Different names can spell the same turns. */
  const spelt = new Set<string>();
  let obstacle: Obstacle | undefined;
  let count = 0;

  for (const home of homesFor(question, tools)) {
    const stickers = inSpace(pose, home);
    const start = positionOf(puzzle, stickers);
    const kind = question.commutators ? 'commutators' : 'search';
    const job: Job = { kind, means, start, goal: aim.goal, maxLength, slack, maxWork };
    let blocked: Obstacle | undefined;
    for await (const found of inWorker(job, watching, (outcome) => (blocked = outcome.obstacle))) {
      const answer = written(puzzle, tools.names, hold, found);
      const end = positionAfter(puzzle, stickers, answer.moves);
      if (piecesAstray(orbitsOf(puzzle), aim.goal, end).flat().length)
        throw new Error(`The answer ${answer.moves} is wrong. This is a fault in rubik-net.`);
      if (spelt.has(answer.moves)) continue;
      if (tools.names.length) spelt.add(answer.moves);
      count++;
      yield backwards ? written(puzzle, tools.names, hold, reversedFound(found)) : answer;
    }
    if (question.commutators && !count && !(blocked ? question.tools : maxLength !== undefined)) {
      // Only the inner layers can part a gigaminx's middle edge from the edges beside it.
      const turns = singleLayers(puzzle);
      if (!question.tools && turns.length > tools.turns.length)
        return yield* answersTo({ ...question, tools: { turns, names: [] } }, watching);
      throw new RangeError(
        `${toolsInWords(puzzle, tools)} make no short commutator for these pieces.`,
      );
    }
    if (!blocked) return;
    obstacle ??= blocked;
  }
  if (obstacle) throw unreachable(pose, tools, obstacle);
}

function homeOf(pose: Pose, { block }: Aim): Hold {
  const { puzzle } = pose;
  const byBlock =
    block && puzzle.solid.allRotations.find((home) => meets(puzzle, block, inSpace(pose, home)));
  return byBlock ?? apparentHold(pose);
}

/** The holds that the goal may be met in, the likeliest first. */
function homesFor(
  { pose, aim, home, commutators, backwards }: Question,
  { turns }: Tools,
): Set<Hold> {
  if (home !== undefined) return new Set([home]);
  const { puzzle, hold } = pose;
  const drifts = puzzle.size % 2 === 0 || turns.some((turn) => puzzle.carriesCore(turn));
  const others = aim.isSolved && drifts && !commutators && !backwards;
  return new Set([homeOf(pose, aim), ...(others ? [hold, ...puzzle.solid.allRotations] : [])]);
}

function toolsForCommutators({ pose, aim, tools }: Question): Tools {
  const { puzzle } = pose;
  const orbits = orbitsOf(puzzle);
  const start = positionOf(puzzle, inSpace(pose, homeOf(pose, aim)));
  const cycles = cyclesThatSolve(orbits, aim.goal, start);
  if (cycles) return tools ?? { turns: layersOfOrbit(puzzle, cycles.orbit), names: [] };
  const astray = piecesAstray(orbits, aim.goal, start).flat().length;
  const why =
    astray === 3
      ? "the three that must move aren't such a cycle"
      : `here ${astray || 'none'} must move`;
  throw new RangeError(`A commutator cycles three pieces of one kind, and ${why}.`);
}

/** How many positions some tools reach from solved, arrows aside. */
export async function positionsOf(
  puzzle: Puzzle,
  tools: Tools,
  watching: Watching = {},
): Promise<bigint> {
  const job: Job = {
    kind: 'reach',
    means: meansOf(puzzle, tools),
    start: [],
    goal: solvedGoal(puzzle),
  };
  let positions: bigint | undefined;
  await inWorker(job, watching, (outcome) => (positions = outcome.positions)).next();
  if (positions) return positions;
  throw new RangeError(
    `The positions that these moves reach on a ${puzzle.name} can't be counted within the limits of memory and work.`,
  );
}
