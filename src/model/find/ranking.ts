import { range } from '../math/numbers.js';
import type { Goal, Position, Run } from './jobs.js';
import type { MoveSet } from './move-set.js';
import { spotCount } from './points.js';
import type { Spelling } from './spelling.js';
import { setupsOf } from './setups.js';

const MAX_SETUP = 2;

/** For each point, the names that move it, and where each takes it. */
interface Movers {
  readonly names: number[];
  readonly targets: number[];
}

/**
 * The uses of names that leave more pieces where the goal wants them than are there now, the best first.
 * Each comes with its best setup, which is undone after it. The shorter setup wins a tie.
 */
export function* ranking(moves: MoveSet, spelling: Spelling, goal: Goal, start: Position): Run {
  const { actions, turnCount, firstPoints, orbits } = moves;
  const points = firstPoints[orbits.length];
  const movers = range(points).map((): Movers => ({ names: [], targets: [] }));
  for (let name = turnCount; name < actions.length; name++) {
    const action = actions[name];
    for (let point = 0; point < points; point++) {
      if (action[point] === point) continue;
      movers[point].names.push(name);
      movers[point].targets.push(action[point]);
    }
  }
  const pieces = goal.flatMap((allowed, orbit) => {
    const spots = spotCount(orbits[orbit]);
    return (allowed ? start[orbit] : []).map((spot, piece) => ({
      point: firstPoints[orbit] + spot,
      homes: range(spots).flatMap((home) =>
        allowed?.[piece * spots + home] ? firstPoints[orbit] + home : [],
      ),
    }));
  });

  const gains = new Int32Array(actions.length);
  const bestGains = new Int32Array(actions.length);
  const bestSetups = actions.map((): readonly number[] => []);
  const isHome = new Int8Array(points);
  for (let length = 0; length <= MAX_SETUP; length++) {
    for (const { path, action } of setupsOf(moves, spelling, length, turnCount)) {
      gains.fill(0);
      for (const { point, homes } of pieces) {
        for (const home of homes) isHome[action[home]] = 1;
        addGains(gains, movers[action[point]], isHome, isHome[action[point]]);
        for (const home of homes) isHome[action[home]] = 0;
      }
      keepBetter(gains, bestGains, bestSetups, path);
      yield;
    }
  }

  const helpful = range(actions.length).filter((name) => bestGains[name] > 0);
  helpful.sort(
    (a, b) => bestGains[b] - bestGains[a] || bestSetups[a].length - bestSetups[b].length,
  );
  for (const name of helpful)
    yield { setup: bestSetups[name].map((move) => moves.moves[move]), moves: [moves.moves[name]] };
  return {};
}

function addGains(
  gains: Int32Array,
  { names, targets }: Movers,
  isHome: Int8Array,
  now: number,
): void {
  for (let i = 0; i < names.length; i++) gains[names[i]] += isHome[targets[i]] - now;
}

function keepBetter(
  gains: Int32Array,
  bestGains: Int32Array,
  bestSetups: (readonly number[])[],
  setup: readonly number[],
): void {
  for (let name = 0; name < gains.length; name++) {
    if (gains[name] <= bestGains[name]) continue;
    bestGains[name] = gains[name];
    bestSetups[name] = setup;
  }
}
