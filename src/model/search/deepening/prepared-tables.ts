import type { Goal, Means } from '../jobs.js';
import { MoveSet } from '../moves/move-set.js';
import { Reachability } from '../groups/reachability.js';
import type { Ground } from './search.js';
import { Spelling } from '../moves/canonical-sequences.js';
import { Table, USUAL_MAX_BYTES } from './pruning-table.js';
import { SharedTask } from '../pausable.js';
import type { Task } from '../pausable.js';
import { View } from './projection.js';

/** What is kept from one question to the next. The longest unused goes first. */

const MAX_BYTES = 120e6;
const MAX_KEPT = 40;
/** Beyond this many pieces, look-alikes are left to the search: the chain would take seconds. */
const MAX_MATCHED = 400;

/** A set of moves, as all the goals that are sought with it share it. */
interface Moves {
  readonly key: string;
  readonly set: MoveSet;
  readonly spelling: Spelling;
}

export class Prepared {
  readonly moves: Moves;
  readonly #goal: Goal;
  #reachability?: SharedTask<Reachability | undefined>;
  #chainBytes = 0;
  #ground?: Ground;

  constructor(moves: Moves, goal: Goal) {
    this.moves = moves;
    this.#goal = goal;
  }

  get bytes(): number {
    const { actions, firstPoints } = this.moves.set;
    const ground = this.#ground ? this.#ground.view.bytes + this.#ground.table.bytes : 0;
    return this.#chainBytes + ground + actions.length * (200 + 2 * Math.max(...firstPoints));
  }

  /** @param tables How many tables the question needs at once. They share the memory that one would have. */
  ground(tables = 1): Ground {
    if (this.#ground) return this.#ground;
    const { set, spelling } = this.moves;
    const view = new View(set, this.#goal);
    const table = new Table(
      view,
      spelling,
      (bytes) => makeRoom(bytes, this),
      USUAL_MAX_BYTES / tables,
    );
    return (this.#ground = { view, spelling, table });
  }

  *reachability(): Task<Reachability | undefined> {
    const { set } = this.moves;
    const isLarge = set.orbits.flatMap(({ places }) => places).length > MAX_MATCHED;
    const goal = this.#goal.map((allowed, orbit) =>
      isLarge && !set.orbits[orbit].isDistinct ? undefined : allowed,
    );
    const result = yield* (this.#reachability ??= new SharedTask(
      Reachability.of(set, goal),
    )).result();
    this.#chainBytes = result?.bytes ?? 0;
    return result;
  }
}

const kept = new Map<string, Prepared>();

function makeRoom(bytes: number, needed: Prepared): void {
  let total = [...kept.values()].reduce((sum, prepared) => sum + prepared.bytes, bytes);
  for (const [key, prepared] of kept) {
    if (total <= MAX_BYTES && kept.size <= MAX_KEPT) return;
    if (prepared === needed) continue;
    total -= prepared.bytes;
    kept.delete(key);
  }
}

export function prepare(means: Means, goal: Goal): Prepared {
  const movesKey = JSON.stringify({ ...means, names: means.names.map(String) });
  const key = [movesKey, ...goal.map((allowed) => allowed?.join(''))].join();
  const withSameMoves = (): Moves => {
    for (const { moves } of kept.values()) if (moves.key === movesKey) return moves;
    const set = new MoveSet(means);
    return { key: movesKey, set, spelling: new Spelling(set) };
  };
  const prepared = kept.get(key) ?? new Prepared(withSameMoves(), goal);
  kept.delete(key);
  kept.set(key, prepared);
  makeRoom(0, prepared);
  return prepared;
}
