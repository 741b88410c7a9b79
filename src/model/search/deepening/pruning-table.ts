import { Filter, filterBytes, MAX_FILTERED } from './bloom-filter.js';
import { Pool } from './state-set.js';
import type { Spelling } from '../moves/canonical-sequences.js';
import { SharedTask } from '../pausable.js';
import type { Task } from '../pausable.js';
import type { View } from './projection.js';
import { Walk } from './depth-first-walk.js';

const MAX_POOL_BYTES = 40e6;
export const USUAL_MAX_BYTES = 135e6;
/** Putting a state into the pool takes about as long as trying this many moves. */
const POOL_COST = 2.5;
/** How many moves are tried between pauses. */
export const STRETCH = 10_000;

/**
 * What lies within each number of moves of a goal. It grows one distance at a time, from the goal out.
 * The nearer states are kept whole, in a pool. Of the farther ones there is room for the hashes only.
 */
export class Table {
  /** For each distance, all that is at most so far. */
  readonly filters: Filter[] = [];
  /** The moves that searches have tried since it last grew. */
  spent = 0;
  /** For each distance but the first, about how many states it was built for. */
  readonly #sizes: number[] = [];
  readonly #view: View;
  readonly #spelling: Spelling;
  readonly #pool: Pool;
  readonly #maxBytes: number;
  readonly #makeRoom: (bytes: number) => void;
  /** The first of the pool's farthest states, and one past the last. */
  #rim = [0, 0];
  /** By what factor the last distance had more states than the one before. */
  #growth: number;
  /** How many distances lie beyond the pool's. */
  #beyond = 0;
  #growing?: SharedTask<void>;

  /** @param makeRoom Hears how much more memory it is about to take. */
  constructor(view: View, spelling: Spelling, makeRoom: (bytes: number) => void, maxBytes: number) {
    this.#maxBytes = maxBytes;
    this.#view = view;
    this.#spelling = spelling;
    this.#makeRoom = makeRoom;
    this.#pool = new Pool(view);
    this.#growth = view.moves.actions.length;
    this.#rim = [0, this.#pool.count];
    this.filters.push(this.#filterOfPool(this.#pool.count));
  }

  get bytes(): number {
    return this.filters.reduce((sum, { bytes }) => sum + bytes, this.#pool.bytes);
  }

  /** Whether it holds all that can reach the goal, and this isn't among it. */
  lacks(state: Uint16Array): boolean {
    return !this.#rimSize && !this.#pool.has(state);
  }

  /**
   * How many moves it would try in growing by `more` distances, for the last of them. Infinite if it can't.
   *
   * @param branching How many moves may follow one, on average.
   */
  costOfGrowing(more: number, branching: number): number {
    const moves = this.#rimSize * this.#view.moves.actions.length;
    const states = this.#statesAfter(more);
    if (!moves || states > MAX_FILTERED || this.bytes + filterBytes(states) > this.#maxBytes)
      return Infinity;
    if (this.#fitsPool(states)) return POOL_COST * moves * this.#growth ** (more - 1);
    return moves * branching ** (this.#beyond + more - 1);
  }

  /** Whether one more distance fits into memory, and would hold no more than `maxStates`. */
  canGrow(maxStates: number): boolean {
    return this.costOfGrowing(1, 1) < Infinity && this.#statesAfter(1) <= maxStates;
  }

  /** How many distances it would have, had it never grown past `maxStates`. */
  depthWithin(maxStates: number): number {
    const tooLarge = this.#sizes.findIndex((states) => states > maxStates);
    return tooLarge < 0 ? this.filters.length : tooLarge + 1;
  }

  /** Grows by one distance. */
  *grow(): Task {
    yield* (this.#growing ??= new SharedTask(this.#addDistance())).result();
  }

  get #rimSize(): number {
    return this.#rim[1] - this.#rim[0];
  }

  /** About how many states it would hold. */
  #statesAfter(more: number): number {
    let states = this.#rim[1];
    for (let i = 1; i <= this.#beyond + more; i++) states += this.#rimSize * this.#growth ** i;
    return Math.ceil(states);
  }

  #fitsPool(states: number): boolean {
    return (
      !this.#beyond && this.#pool.bytesFor(states) <= Math.min(MAX_POOL_BYTES, this.#maxBytes / 3)
    );
  }

  *#addDistance(): Task {
    const pool = this.#pool;
    const { hashed, moves } = this.#view;
    const [first, end] = this.#rim;
    const states = this.#statesAfter(1);
    if (this.#fitsPool(states)) {
      this.#makeRoom(pool.bytesFor(states) + filterBytes(states));
      pool.reserve(states + moves.actions.length);
      const stretch = Math.ceil(STRETCH / moves.actions.length);
      for (let state = first; state < end; state++) {
        pool.addNeighbors(state);
        if ((state + 1) % stretch === 0) yield;
      }
      this.#growth = (pool.count - end) / (end - first);
      this.#rim = [end, pool.count];
      this.filters.push(this.#filterOfPool(pool.count));
    } else {
      this.#makeRoom(filterBytes(states));
      const filter = this.#filterOfPool(states);
      const walk = new Walk(this.#view, this.#spelling, hashed, this.#beyond + 1);
      for (let state = first; state < end; state++) {
        for (let i = 0; i < hashed; i++) walk.states[i] = pool.states[state * hashed + i];
        walk.fill(filter, 0, this.#beyond + 1);
        if (walk.tried < STRETCH) continue;
        walk.tried = 0;
        yield;
      }
      this.#beyond++;
      this.filters.push(filter);
    }
    this.#sizes.push(states);
    this.spent = 0;
    this.#growing = undefined;
  }

  #filterOfPool(room: number): Filter {
    const { hashes, count } = this.#pool;
    const filter = new Filter(room);
    for (let state = 0; state < count; state++) filter.add(hashes[state]);
    return filter;
  }
}
