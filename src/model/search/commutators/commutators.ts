import type { GoalInHold, SearchBounds, SearchMove, SearchRun } from '../jobs.js';
import type { CanonicalSequences } from '../moves/canonical-sequences.js';
import type { MoveSet } from '../moves/move-set.js';
import { FULL_DEPTH, pureCycles } from './pure-cycles.js';
import type { Sides } from './pure-cycles.js';
import { cycleKey, cycleOfKey, cyclesThatSolve } from './three-cycles.js';

/** How many moves may set up the inner move of a commutator's longer side, where fewer won't do. */
const MAX_DEPTH = 8;
/** How much longer than the shortest an answer may be. */
const MAX_SLACK = 2;

/**
 * Answers of the form `[C: [A, B]]`, shortest first. C takes the three pieces to where a commutator
 * cycles them; for each such place, it is one of the shortest ways there.
 */
export function* commutators(
  moves: MoveSet,
  canonical: CanonicalSequences,
  holds: readonly GoalInHold[],
  { maxLength = Infinity, slack = Infinity }: SearchBounds,
): SearchRun {
  const wanted = holds.flatMap(
    ({ goal, start }) => cyclesThatSolve(moves.orbits, goal, start) ?? [],
  );
  if (!wanted.length) return {};
  const [{ goal }] = holds;
  const [{ orbit }] = wanted;
  const keys = wanted.flatMap((cycles) => (cycles.orbit === orbit ? cycles.keys : []));
  const first = moves.firstPoints[orbit];
  const named = (path: readonly number[]): SearchMove[] => path.map((move) => moves.moves[move]);

  const seen = new Set(keys);
  /** For each length of C, the cycles that it leads to. */
  const setups = [new Map<number, readonly number[]>(keys.map((key) => [key, []]))];
  const cycles: Map<number, Sides[]>[] = [];
  const goesDeeper = (): boolean =>
    cycles.length <= (cycles.some(({ size }) => size) ? FULL_DEPTH : MAX_DEPTH);
  for (let length = 4; length <= maxLength; length += 2) {
    if (length % 4 === 0 && goesDeeper())
      cycles.push(yield* pureCycles(moves, canonical, goal, orbit, cycles.length));
    let isOver = !goesDeeper();
    for (const [depth, known] of cycles.entries()) {
      const setupLength = length / 2 - 2 * depth - 2;
      if (!known.size) continue;
      while (setups.length <= setupLength) yield* goFurther();
      for (const [key, setup] of setups[setupLength]) {
        isOver = false;
        for (const [a, b] of known.get(key) ?? []) {
          maxLength = Math.min(maxLength, length + Math.min(slack, MAX_SLACK));
          yield { setup: named(setup), moves: named(a), second: named(b) };
        }
      }
    }
    if (isOver) break;
  }
  return {};

  function* goFurther(): Generator<undefined, void> {
    const next = new Map<number, readonly number[]>();
    for (const [key, path] of setups[setups.length - 1]) {
      const [a, b, c] = cycleOfKey(key).map((spot) => first + spot);
      for (const [move, action] of moves.actions.entries()) {
        const after = cycleKey(
          moves.orbits[orbit],
          action[a] - first,
          action[b] - first,
          action[c] - first,
        );
        if (seen.has(after)) continue;
        seen.add(after);
        next.set(after, [...path, move]);
      }
      yield;
    }
    setups.push(next);
  }
}
