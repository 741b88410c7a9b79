import { BloomFilter, filterBytes, MAX_FILTERED } from './bloom-filter.js';
import { StateSet } from './state-set.js';
import type { CanonicalSequences } from '../moves/canonical-sequences.js';
import { SharedWork } from '../pausable.js';
import type { Pausable } from '../pausable.js';
import type { Projection } from './projection.js';
import { DepthFirstWalk } from './depth-first-walk.js';

const MAX_NEAR_BYTES = 40e6;
export const USUAL_MAX_BYTES = 135e6;
/** Putting a state into the pool takes about as long as trying this many moves. */
const STORING_COST = 2.5;
/** How many moves are tried between pauses. */
export const MOVES_PER_PAUSE = 10_000;

/**
 * What lies within each number of moves of a goal. It grows one distance at a time, from the goal out.
 * The nearer states are kept whole, in a pool. Of the farther ones there is room for the hashes only.
 */
export class PruningTable {
  /** For each distance, all that is at most so far. */
  readonly filters: BloomFilter[] = [];
  /** The moves that searches have tried since it last grew. */
  spent = 0;
  /** For each distance but the first, about how many states it was built for. */
  readonly #sizes: number[] = [];
  readonly #projection: Projection;
  readonly #canonical: CanonicalSequences;
  readonly #nearStates: StateSet;
  readonly #maxBytes: number;
  readonly #makeRoom: (bytes: number) => void;
  /** The first of the pool's farthest states, and one past the last. */
  #frontier = [0, 0];
  /** By what factor the last distance had more states than the one before. */
  #growth: number;
  /** How many distances lie beyond the pool's. */
  #beyond = 0;
  #growing?: SharedWork<void>;

  /** @param makeRoom Hears how much more memory it is about to take. */
  constructor(
    projection: Projection,
    canonical: CanonicalSequences,
    makeRoom: (bytes: number) => void,
    maxBytes: number,
  ) {
    this.#maxBytes = maxBytes;
    this.#projection = projection;
    this.#canonical = canonical;
    this.#makeRoom = makeRoom;
    this.#nearStates = new StateSet(projection);
    this.#growth = projection.moves.actions.length;
    this.#frontier = [0, this.#nearStates.count];
    this.filters.push(this.#filterOfNearStates(this.#nearStates.count));
  }

  get bytes(): number {
    return this.filters.reduce((sum, { bytes }) => sum + bytes, this.#nearStates.bytes);
  }

  /** Whether it holds all that can reach the goal, and this isn't among it. */
  lacks(state: Uint16Array): boolean {
    return !this.#frontierSize && !this.#nearStates.has(state);
  }

  /**
   * How many moves it would try in growing by `more` distances, for the last of them. Infinite if it can't.
   *
   * @param branching How many moves may follow one, on average.
   */
  costOfGrowing(more: number, branching: number): number {
    const moves = this.#frontierSize * this.#projection.moves.actions.length;
    const states = this.#statesAfter(more);
    if (!moves || states > MAX_FILTERED || this.bytes + filterBytes(states) > this.#maxBytes)
      return Infinity;
    if (this.#fitsWhole(states)) return STORING_COST * moves * this.#growth ** (more - 1);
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
  *grow(): Pausable {
    yield* (this.#growing ??= new SharedWork(this.#addDistance())).result();
  }

  get #frontierSize(): number {
    return this.#frontier[1] - this.#frontier[0];
  }

  /** About how many states it would hold. */
  #statesAfter(more: number): number {
    let states = this.#frontier[1];
    for (let i = 1; i <= this.#beyond + more; i++) states += this.#frontierSize * this.#growth ** i;
    return Math.ceil(states);
  }

  #fitsWhole(states: number): boolean {
    return (
      !this.#beyond &&
      this.#nearStates.bytesFor(states) <= Math.min(MAX_NEAR_BYTES, this.#maxBytes / 3)
    );
  }

  *#addDistance(): Pausable {
    const nearStates = this.#nearStates;
    const { hashed, moves } = this.#projection;
    const [first, end] = this.#frontier;
    const states = this.#statesAfter(1);
    if (this.#fitsWhole(states)) {
      this.#makeRoom(nearStates.bytesFor(states) + filterBytes(states));
      nearStates.reserve(states + moves.actions.length);
      const stretch = Math.ceil(MOVES_PER_PAUSE / moves.actions.length);
      for (let state = first; state < end; state++) {
        nearStates.addNeighbors(state);
        if ((state + 1) % stretch === 0) yield;
      }
      this.#growth = (nearStates.count - end) / (end - first);
      this.#frontier = [end, nearStates.count];
      this.filters.push(this.#filterOfNearStates(nearStates.count));
    } else {
      this.#makeRoom(filterBytes(states));
      const filter = this.#filterOfNearStates(states);
      const walk = new DepthFirstWalk(this.#projection, this.#canonical, hashed, this.#beyond + 1);
      for (let state = first; state < end; state++) {
        for (let i = 0; i < hashed; i++) walk.states[i] = nearStates.states[state * hashed + i];
        walk.fill(filter, 0, this.#beyond + 1);
        if (walk.tried < MOVES_PER_PAUSE) continue;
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

  #filterOfNearStates(room: number): BloomFilter {
    const { hashes, count } = this.#nearStates;
    const filter = new BloomFilter(room);
    for (let state = 0; state < count; state++) filter.add(hashes[state]);
    return filter;
  }
}
