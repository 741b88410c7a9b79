import type { FoundAnswer, PiecePositions, SearchBounds, SearchRun } from '../jobs.js';
import type { CanonicalSequences } from '../moves/canonical-sequences.js';
import { DepthFirstWalk } from './depth-first-walk.js';
import type { Projection } from './projection.js';
import { MOVES_PER_PAUSE } from './pruning-table.js';
import type { PruningTable } from './pruning-table.js';

/** No answer is longer. Only a search with one or two names, whose effects have a very high order, gets this far. */
const MAX_ANSWER = 1000;

/** All that searches with the same moves and goal share. */
export interface SearchSpace {
  readonly projection: Projection;
  readonly canonical: CanonicalSequences;
  readonly table: PruningTable;
}

export interface Start {
  readonly space: SearchSpace;
  readonly position: PiecePositions;
}

/** A start, reduced to the pieces that its goal cares about. */
interface Root {
  readonly space: SearchSpace;
  readonly state: Uint16Array;
}

/** The roots that share a table, and what the last length cost them. */
interface Tree {
  readonly space: SearchSpace;
  roots: readonly Root[];
  tried: number;
  branching: number;
}

/** How deep a table should be for the next length, and how many moves it and the walk will then try. */
interface Plan {
  readonly depth: number;
  readonly growing: number;
  readonly walking: number;
}

/**
 * Iterative deepening from several starts at once: every start is searched to one length before any is
 * searched to the next. An answer takes any one of the starts to its goal.
 *
 * @param clock The milliseconds that this search has been worked on.
 */
export function* search(
  starts: readonly Start[],
  { maxLength = MAX_ANSWER, slack = Infinity, maxWork = Infinity }: SearchBounds,
  clock: () => number,
): SearchRun {
  const roots = starts
    .filter(({ space }) => space.projection.goalStates.length)
    .map(({ space, position }) => ({ space, state: space.projection.stateOf(position) }));
  if (!roots.length) return { obstacle: { kind: 'contradiction' } };
  if (roots.some(({ space, state }) => space.projection.isGoal(state, 0))) {
    yield { moves: [] };
    return {};
  }
  const trees = Array.from(new Set(roots.map(({ space }) => space)), (space): Tree => {
    const own = roots.filter((root) => root.space === space);
    return {
      space,
      roots: own,
      tried: own.length,
      branching: space.projection.moves.actions.length,
    };
  });
  let msPerMove = 1e-4;
  for (let length = 1; length <= Math.min(maxLength, MAX_ANSWER); length++) {
    const plans = trees.map((tree) => planFor(tree, length));
    const expected = plans.reduce((sum, { growing, walking }) => sum + growing + walking, 0);
    yield { ruledOut: length - 1, nextMs: Math.round(expected * msPerMove) };

    const began = clock();
    let work = 0;
    let goesOn = false;
    for (const [index, tree] of trees.entries()) {
      const { table } = tree.space;
      const { depth, growing } = plans[index];
      // Another search may have grown the table during the pause.
      while (table.filters.length < depth && table.canGrow(maxWork)) yield* table.grow();
      tree.roots = tree.roots.filter(({ state }) => !table.lacks(state));
      let nodes = 0;
      tree.tried = 0;
      for (const root of tree.roots) {
        const pass = yield* withinWork(root, length, roots, maxWork);
        if (!pass) {
          yield { ruledOut: length - 1, nextMs: Infinity };
          return {};
        }
        if (pass.hasFound) maxLength = Math.min(maxLength, length + slack);
        goesOn ||= pass.goesOn;
        tree.tried += pass.tried;
        nodes += pass.nodes;
      }
      tree.branching = Math.max(1, tree.tried / Math.max(1, nodes));
      table.spent += tree.tried;
      work += growing + tree.tried;
    }
    if (!trees.some((tree) => tree.roots.length)) return { obstacle: { kind: 'together' } };
    if (!goesOn) break;
    if (work > MOVES_PER_PAUSE) msPerMove = (clock() - began) / work;
  }
  return {};
}

/** The table reaches out from the goal and the walk from the start. Whichever is cheaper goes one further. */
function planFor({ space: { table }, tried, branching }: Tree, length: number): Plan {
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
  return { depth: table.filters.length + distances, growing, walking };
}

interface Pass {
  readonly tried: number;
  readonly nodes: number;
  /** Whether any sequence could go on for longer. */
  readonly goesOn: boolean;
  readonly hasFound: boolean;
}

/**
 * Searches one length, unless its first answer takes more than `maxWork`. It gives up only with the table
 * as deep as `maxWork` allows, so the verdict doesn't depend on how far earlier questions have grown the table.
 */
function* withinWork(
  root: Root,
  length: number,
  roots: readonly Root[],
  maxWork: number,
): Generator<FoundAnswer | undefined, Pass | undefined> {
  const { table } = root.space;
  for (;;) {
    const depth = table.filters.length;
    const pass = yield* answersOfLength(root, length, roots, maxWork);
    if (pass) return pass;
    // Another search may have grown the table meanwhile.
    if (table.filters.length > depth) continue;
    if (depth >= length || !table.canGrow(maxWork)) return;
    yield* table.grow();
  }
}

function* answersOfLength(
  root: Root,
  length: number,
  roots: readonly Root[],
  maxWork: number,
): Generator<FoundAnswer | undefined, Pass | undefined> {
  const { projection, canonical, table } = root.space;
  const walk = new DepthFirstWalk(projection, canonical, projection.size, length);
  const depth = table.depthWithin(maxWork);
  const path = new Int32Array(length).fill(-1);
  walk.states.set(root.state);
  let nodes = 1;
  let goesOn = false;
  let hasFound = false;
  for (let level = 0, pause = MOVES_PER_PAUSE; level >= 0;) {
    const left = length - level - 1;
    const filter = left < depth ? table.filters[left] : undefined;
    const move = (path[level] = walk.next(level, path[level] + 1, filter));
    if (walk.tried > maxWork && !hasFound) return;
    if (move < 0) level--;
    else {
      walk.step(level, move);
      if (projection.isGoal(walk.states, (level + 1) * projection.size)) {
        if (!left && !isRedundant(root, path, roots)) {
          hasFound = true;
          yield { moves: Array.from(path, (number) => projection.moves.moves[number]) };
        }
      } else if (left) {
        level++;
        nodes++;
      } else goesOn = true;
    }
    if (walk.tried < pause) continue;
    pause = walk.tried + MOVES_PER_PAUSE;
    yield;
  }
  return {
    tried: walk.tried,
    nodes,
    goesOn: goesOn || walk.refused > 0,
    hasFound,
  };
}

/** Whether a path that solves one root does more than any root needs, or has been given for an earlier root. */
function isRedundant(solved: Root, path: Int32Array, roots: readonly Root[]): boolean {
  const own = roots.indexOf(solved);
  return roots.some((root, index) => {
    if (endsIdly(root, path)) return true;
    return index !== own && passesGoal(root, index < own ? path : path.subarray(0, -1));
  });
}

/** Whether the goal is met after any move of a path. */
function passesGoal({ space: { projection }, state: start }: Root, path: Int32Array): boolean {
  const state = start.slice();
  return path.some((move) => {
    projection.move(state, 0, move, 0, projection.size);
    return projection.isGoal(state, 0);
  });
}

/** Whether the goal is met without some move that could just as well come last. */
function endsIdly(
  { space: { projection, canonical }, state: start }: Root,
  path: Int32Array,
): boolean {
  for (let idle = path.length - 2; idle >= 0; idle--) {
    if (!path.subarray(idle + 1).every((later) => canonical.commute(path[idle], later))) continue;
    const state = start.slice();
    for (const [i, move] of path.entries())
      if (i !== idle) projection.move(state, 0, move, 0, projection.size);
    if (projection.isGoal(state, 0)) return true;
  }
  return false;
}
