import { best } from '../core/math/numbers.js';
import type { Hold, Pose } from '../core/puzzle/hold.js';
import { orbitsOf } from '../core/puzzle/orbits.js';
import type { Puzzle } from '../core/puzzle/puzzle.js';
import { outerTurns } from '../core/puzzle/turns.js';
import { afterRotation, reversedFound, written } from './answer.js';
import type { Answer } from './answer.js';
import { cyclesThatSolve, piecesAstray } from './commutators/three-cycles.js';
import { solvedGoal } from './goals/goal.js';
import { endingIn, holdsFor } from './goals/holds.js';
import type { Ending } from './goals/holds.js';
import type { Aim } from './goals/read-goal.js';
import { positionsAfter } from './goals/start.js';
import { inWorker } from './in-worker.js';
import type { Watching } from './in-worker.js';
import type { Bounds, Found, Job, Obstacle } from './jobs.js';
import { layersOfOrbit, singleLayers } from './moves/layers.js';
import { meansOf, toolsInWords, withoutOppositeFaces } from './moves/allowed-moves.js';
import type { Tools } from './moves/allowed-moves.js';
import { unreachable } from './unreachable.js';
import { apparentHold } from '../core/puzzle/apparent-hold.js';

export interface Question extends Bounds {
  readonly pose: Pose;
  readonly aim: Aim;
  /** The holds that the puzzle may end in. By default, any that the moves lead to. */
  readonly holds?: readonly Hold[];
  /** By default the outer faces, or for commutators all the layers that hold such pieces. */
  readonly tools?: Tools;
  readonly commutators?: boolean;
  /** Asks for the way from the goal to the pose. */
  readonly backwards?: boolean;
}

/** Answers, shortest first. Each has been checked on the engine. */
export function answersTo(
  question: Question,
  watching: Watching = {},
): AsyncGenerator<Answer, void> {
  return (question.commutators ? commutatorsFor : sequencesFor)(question, watching);
}

const outerFaces = (puzzle: Puzzle): Tools => ({ turns: outerTurns(puzzle), names: [] });

function endingsFor({ pose, aim, holds }: Question, tools: Tools): Ending[] {
  holds ??= holdsFor(pose, aim, meansOf(pose.puzzle, tools));
  return holds.map((hold) => endingIn(pose, aim, hold));
}

async function* sequencesFor(question: Question, watching: Watching): AsyncGenerator<Answer, void> {
  const { pose, aim, holds, tools: given = outerFaces(pose.puzzle) } = question;
  const tools = aim.isSolved && !holds ? withoutOppositeFaces(pose.puzzle, given) : given;
  const { obstacle } = yield* checkedAnswers(
    question,
    tools,
    endingsFor(question, tools),
    watching,
  );
  if (obstacle) throw unreachable(pose, given, obstacle);
}

async function* commutatorsFor(
  question: Question,
  watching: Watching,
): AsyncGenerator<Answer, void> {
  const { pose, tools: given, maxLength } = question;
  const { puzzle } = pose;
  const { orbit, endings } = threeCyclesIn(
    puzzle,
    endingsFor(question, given ?? outerFaces(puzzle)),
  );
  const tools = given ?? { turns: layersOfOrbit(puzzle, orbit), names: [] };
  const { count, obstacle } = yield* checkedAnswers(question, tools, endings, watching);
  if (obstacle && given) throw unreachable(pose, tools, obstacle);
  if (count || (!obstacle && maxLength !== undefined)) return;
  // Only the inner layers can part a gigaminx's middle edge from the edges beside it.
  const turns = singleLayers(puzzle);
  if (!given && turns.length > tools.turns.length) {
    const holds = endings.map(({ hold }) => hold);
    return yield* commutatorsFor({ ...question, holds, tools: { turns, names: [] } }, watching);
  }
  throw new RangeError(`${toolsInWords(puzzle, tools)} make no short commutator for these pieces.`);
}

/** The endings that one cycle of three pieces reaches, and the orbit of those pieces. Throws if there are none. */
function threeCyclesIn(
  puzzle: Puzzle,
  all: readonly Ending[],
): { orbit: number; endings: Ending[] } {
  const orbits = orbitsOf(puzzle);
  const astrayIn = ({ goal, start }: Ending): number =>
    piecesAstray(orbits, goal, start).flat().length;
  const astray = astrayIn(best(all, (ending) => -astrayIn(ending)));
  const cycled = all.map(({ goal, start }) => cyclesThatSolve(orbits, goal, start)?.orbit);
  const orbit = cycled.find((index) => index !== undefined);
  if (astray && orbit !== undefined)
    return { orbit, endings: all.filter((_, index) => cycled[index] === orbit) };
  const why =
    astray === 3
      ? "the three that must move aren't such a cycle"
      : `here ${astray || 'none'} must move`;
  throw new RangeError(`A commutator cycles three pieces of one kind, and ${why}.`);
}

/** Has the worker search. Returns how many answers it gave, and what was in the way if there can be none. */
async function* checkedAnswers(
  question: Question,
  tools: Tools,
  endings: readonly Ending[],
  watching: Watching,
): AsyncGenerator<Answer, { count: number; obstacle?: Obstacle }> {
  const { pose, commutators, backwards, maxLength, slack, maxWork } = question;
  const { puzzle } = pose;
  const job: Job = {
    kind: commutators ? 'commutators' : 'search',
    means: meansOf(puzzle, tools),
    holds: endings,
    maxLength,
    slack,
    maxWork,
  };
  // Different names and sequences can come to the same turns. Single turns never do.
  const mayRepeat = tools.names.length > 0 || !!tools.sequences?.length;
  const given = new Set<string>();
  let obstacle: Obstacle | undefined;
  let count = 0;
  for await (const found of inWorker(job, watching, (outcome) => (obstacle = outcome.obstacle))) {
    const answer = written(puzzle, tools.names, pose.hold, found);
    const { hold } = endingAfter(pose, answer, endings);
    if (given.has(answer.moves)) continue;
    if (mayRepeat) given.add(answer.moves);
    count++;
    yield backwards ? fromTheGoal(pose, tools, found, hold) : answer;
  }
  return { count, obstacle };
}

/** The ending that the engine finds an answer to reach. */
function endingAfter(pose: Pose, { moves }: Answer, endings: readonly Ending[]): Ending {
  const positionIn = positionsAfter(pose, moves);
  const ending = endings.find(
    ({ hold, goal }) => !piecesAstray(orbitsOf(pose.puzzle), goal, positionIn(hold)).flat().length,
  );
  if (!ending) throw new Error(`The answer ${moves} is wrong. This is a fault in rubik-net.`);
  return ending;
}

/** An answer undone. It starts from the goal in the pose's hold, so it first rotates to the hold that it ended in. */
function fromTheGoal(pose: Pose, { names }: Tools, found: Found, end: Hold): Answer {
  const { puzzle } = pose;
  const { solid } = puzzle;
  const rotation = solid.compose(apparentHold(pose), solid.invert(end));
  const hold = solid.compose(solid.invert(rotation), pose.hold);
  return afterRotation(puzzle, rotation, written(puzzle, names, hold, reversedFound(found)));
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
    holds: [{ start: [], goal: solvedGoal(puzzle) }],
  };
  let positions: bigint | undefined;
  await inWorker(job, watching, (outcome) => (positions = outcome.positions)).next();
  if (positions) return positions;
  throw new RangeError(
    `The positions that these moves reach on a ${puzzle.name} can't be counted within the limits of memory and work.`,
  );
}
