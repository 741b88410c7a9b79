import type { Bounds, Found, Position, Run } from '../jobs.js';
import type { Spelling } from './spelling.js';
import { STRETCH } from './table.js';
import type { Table } from './table.js';
import type { View } from './view.js';
import { Walk } from './walk.js';

/** No answer is longer. Only one or two names with very long cycles get this far. */
const MAX_ANSWER = 1000;

/** All that searches with the same moves and goal share. */
export interface Ground {
  readonly view: View;
  readonly spelling: Spelling;
  readonly table: Table;
}

/**
 * Tries one length after another. The table reaches out from the goal and the walk from the start, and
 * whichever is cheaper goes one further.
 *
 * @param clock The milliseconds that this search has been worked on.
 */
export function* search(
  ground: Ground,
  position: Position,
  { maxLength = MAX_ANSWER, slack = Infinity, maxWork = Infinity }: Bounds,
  clock: () => number,
): Run {
  const { view, table } = ground;
  const start = view.stateOf(position);
  if (!view.ends.length) return { obstacle: { kind: 'contradiction' } };
  if (view.isGoal(start, 0)) {
    yield { moves: [] };
    return {};
  }
  let tried = 1;
  let branching = view.moves.actions.length;
  let msPerMove = 1e-4;
  for (let length = 1; length <= Math.min(maxLength, MAX_ANSWER); length++) {
    let walking = tried * branching;
    let growing = 0;
    let distances = 0;
    while (table.filters.length + distances < length) {
      const cost = table.costOfGrowing(distances + 1, branching);
      // Earlier questions count too, so that a table that is much used grows.
      if (cost > walking + (distances ? 0 : table.spent / 2)) break;
      growing += cost;
      walking /= branching;
      distances++;
    }
    // Another search may grow the table during the pause.
    const wanted = table.filters.length + distances;
    yield { ruledOut: length - 1, nextMs: Math.round((growing + walking) * msPerMove) };

    const began = clock();
    while (table.filters.length < wanted && table.canGrow(maxWork)) yield* table.grow();
    if (table.lacks(start)) return { obstacle: { kind: 'together' } };
    const pass = yield* withinWork(ground, start, length, maxWork);
    if (!pass) {
      yield { ruledOut: length - 1, nextMs: Infinity };
      break;
    }
    if (!pass.goesOn) break;
    if (pass.hasFound) maxLength = Math.min(maxLength, length + slack);
    table.spent += tried = pass.tried;
    branching = Math.max(1, pass.branching);
    if (growing + tried > STRETCH) msPerMove = (clock() - began) / (growing + tried);
  }
  return {};
}

interface Pass {
  readonly tried: number;
  readonly branching: number;
  /** Whether any sequence could go on for longer. */
  readonly goesOn: boolean;
  readonly hasFound: boolean;
}

/**
 * Searches one length, unless its first answer takes more than `maxWork`. It gives up only with the table
 * as deep as `maxWork` allows, so the verdict doesn't depend on how far earlier questions have grown the table.
 */
function* withinWork(
  ground: Ground,
  start: Uint16Array,
  length: number,
  maxWork: number,
): Generator<Found | undefined, Pass | undefined> {
  const { table } = ground;
  for (;;) {
    const depth = table.filters.length;
    const pass = yield* answersOfLength(ground, start, length, maxWork);
    if (pass) return pass;
    // Another search may have grown the table meanwhile.
    if (table.filters.length > depth) continue;
    if (depth >= length || !table.canGrow(maxWork)) return;
    yield* table.grow();
  }
}

function* answersOfLength(
  ground: Ground,
  start: Uint16Array,
  length: number,
  maxWork: number,
): Generator<Found | undefined, Pass | undefined> {
  const { view, spelling, table } = ground;
  const walk = new Walk(view, spelling, view.size, length);
  const depth = table.depthWithin(maxWork);
  const path = new Int32Array(length).fill(-1);
  walk.states.set(start);
  let nodes = 1;
  let goesOn = false;
  let hasFound = false;
  for (let level = 0, pause = STRETCH; level >= 0;) {
    const left = length - level - 1;
    const filter = left < depth ? table.filters[left] : undefined;
    const move = (path[level] = walk.next(level, path[level] + 1, filter));
    if (walk.tried > maxWork && !hasFound) return;
    if (move < 0) level--;
    else {
      walk.step(level, move);
      if (view.isGoal(walk.states, (level + 1) * view.size)) {
        if (!left && !endsIdly(ground, start, path)) {
          hasFound = true;
          yield { moves: Array.from(path, (number) => view.moves.moves[number]) };
        }
      } else if (left) {
        level++;
        nodes++;
      } else goesOn = true;
    }
    if (walk.tried < pause) continue;
    pause = walk.tried + STRETCH;
    yield;
  }
  return {
    tried: walk.tried,
    branching: walk.tried / nodes,
    goesOn: goesOn || walk.refused > 0,
    hasFound,
  };
}

/** Whether the goal is met without some move that could just as well come last. */
function endsIdly({ view, spelling }: Ground, start: Uint16Array, path: Int32Array): boolean {
  for (let idle = path.length - 2; idle >= 0; idle--) {
    if (!path.subarray(idle + 1).every((later) => spelling.commute(path[idle], later))) continue;
    const state = start.slice();
    path.forEach((move, i) => i === idle || view.move(state, 0, move, 0, view.size));
    if (view.isGoal(state, 0)) return true;
  }
  return false;
}
