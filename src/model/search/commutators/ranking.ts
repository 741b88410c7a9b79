import { range } from '../../core/math/numbers.js';
import type { Goal, Position, Run } from '../jobs.js';
import type { MoveSet } from '../groups/move-set.js';
import { spotCount } from '../groups/points.js';
import type { Spelling } from '../deepening/spelling.js';
import { setupsOf } from './setups.js';
import { Tallies } from './tallies.js';

const MAX_SETUP = 2;

/**
 * The uses of names that leave more pieces where the goal wants them than are there now, the best first.
 * Each comes with its best setup, which is undone after it. The shorter setup wins a tie.
 */
export function* ranking(moves: MoveSet, spelling: Spelling, goal: Goal, start: Position): Run {
  const { actions, turnCount, firstPoints, orbits } = moves;
  const names = actions.slice(turnCount);
  const pieces = goal.flatMap((allowed, orbit) => {
    const spots = spotCount(orbits[orbit]);
    return (allowed ? start[orbit] : []).map((spot, piece) => ({
      point: firstPoints[orbit] + spot,
      homes: range(spots).flatMap((home) =>
        allowed?.[piece * spots + home] ? firstPoints[orbit] + home : [],
      ),
    }));
  });

  const [tallies, best] = [0, 1].map(() => new Tallies(names.length, pieces.length));
  const { words } = tallies;
  // No orbit has more spots, so the remainder tells apart the points that one point can go to.
  const span = Math.max(...orbits.map(spotCount));
  const setFor = (from: number, to: number): number => (from * span + (to % span)) * words;
  const takers = new Int32Array(setFor(firstPoints[orbits.length], 0));
  names.forEach((action, name) => {
    for (let point = 0; point < action.length; point++)
      takers[setFor(point, action[point]) + (name >> 5)] |= 1 << name;
  });

  const bestSetups = names.map((): readonly number[] => []);
  for (let length = 0; length <= MAX_SETUP; length++) {
    for (const { path, action } of setupsOf(moves, spelling, length, turnCount)) {
      tallies.clear();
      for (const { point, homes } of pieces)
        for (const home of homes) tallies.add(takers, setFor(action[point], action[home]));
      best.raiseTo(tallies, (name) => (bestSetups[name] = path));
      yield;
    }
  }

  const now = pieces.filter(({ point, homes }) => homes.includes(point)).length;
  const counts = names.map((_, name) => best.at(name));
  const helpful = range(names.length).filter((name) => counts[name] > now);
  helpful.sort((a, b) => counts[b] - counts[a] || bestSetups[a].length - bestSetups[b].length);
  for (const name of helpful) {
    const setup = bestSetups[name].map((move) => moves.moves[move]);
    yield { setup, moves: [moves.moves[turnCount + name]] };
  }
  return {};
}
