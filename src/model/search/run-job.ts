import { best } from '../core/math/numbers.js';
import { commutators } from './commutators/commutators.js';
import { ranking } from './ranking/rank-names.js';
import { prepare } from './deepening/prepared-tables.js';
import type { Prepared } from './deepening/prepared-tables.js';
import { search } from './deepening/search.js';
import { countPositions } from './groups/count.js';
import { MoveSet } from './moves/move-set.js';
import { jointObstacle, strandedPieces } from './groups/obstacles.js';
import type { Goal, GoalInHold, Job, Obstacle, Run } from './jobs.js';
import type { Task } from './pausable.js';

interface Candidate extends GoalInHold {
  readonly prepared: Prepared;
  readonly stranded: readonly Obstacle[];
}

/** @param clock The milliseconds that this job has been worked on. */
export function* runJob({ kind, means, holds, ...bounds }: Job, clock: () => number): Run {
  if (kind === 'reach')
    return { positions: yield* countPositions(new MoveSet(means), holds[0].goal) };

  // Most goals are the same in every hold, and then all holds share one table.
  const byGoal = new Map<Goal, Prepared>();
  const preparedFor = (goal: Goal): Prepared => {
    const prepared = byGoal.get(goal) ?? prepare(means, goal);
    byGoal.set(goal, prepared);
    return prepared;
  };
  const { set, spelling } = preparedFor(holds[0].goal).moves;
  if (kind === 'ranking') return yield* ranking(set, spelling, holds);

  const candidates: Candidate[] = [];
  const reachable: Candidate[] = [];
  for (const { start, goal } of holds) {
    const prepared = preparedFor(goal);
    const candidate = { start, goal, prepared, stranded: strandedPieces(set, goal, start) };
    candidates.push(candidate);
    if (!candidate.stranded.length && (yield* prepared.reachability())?.from(start) !== false)
      reachable.push(candidate);
    yield;
  }
  if (!reachable.length) return { obstacle: yield* obstacleOf(candidates) };
  if (kind === 'commutators') return yield* commutators(set, spelling, reachable, bounds);

  const tables = new Set(reachable.map(({ prepared }) => prepared)).size;
  const starts = reachable.map(({ prepared, start }) => ({
    ground: prepared.ground(tables),
    position: start,
  }));
  return yield* search(starts, bounds, clock);
}

/** What is in the way in the hold that comes nearest to the goal. */
function* obstacleOf(candidates: readonly Candidate[]): Task<Obstacle> {
  const { prepared, goal, start, stranded } = best(candidates, (one) => -one.stranded.length);
  if (!prepared.ground().view.ends.length) return { kind: 'contradiction' };
  return stranded.at(0) ?? (yield* jointObstacle(prepared.moves.set, goal, start));
}
