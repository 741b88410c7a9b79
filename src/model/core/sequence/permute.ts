import { mod } from '../math/numbers.js';
import type { Transfers } from '../puzzle/pieces.js';
import type { Arrangement } from '../puzzle/puzzle.js';

/** What a sequence does: for each slot, the slot that it is filled from. */
export type Effect = Int32Array | Uint16Array;

/** Does effects to the stickers of one size of puzzle, in place and without making garbage. */
export class Permuter {
  readonly #copy: Int32Array;
  readonly #moved: Int32Array;
  readonly #seen: Uint8Array;

  constructor(slotCount: number) {
    this.#copy = new Int32Array(slotCount);
    this.#moved = new Int32Array(slotCount);
    this.#seen = new Uint8Array(slotCount);
  }

  /** Moves pieces by hand, or puts them `back`, where a `slotMap` takes each slot. */
  transfer(stickers: Arrangement, transfers: Transfers, slotMap: Int32Array, back: boolean): void {
    const before = this.#copyOf(stickers);
    for (const [from, to] of transfers) {
      stickers[slotMap[back ? from : to]] = before[slotMap[back ? to : from]];
    }
  }

  /** The stickers as they are now. It holds until the next call of any method. */
  #copyOf(stickers: Arrangement): Arrangement {
    this.#copy.set(stickers);
    return this.#copy;
  }

  /** Does an effect `count` times, backwards if that is negative. With a `slotMap`, it is done where that takes each slot. */
  apply(stickers: Arrangement, effect: Effect, count: bigint, slotMap?: Int32Array): void {
    // The loops below are much quicker for meeting one kind of array only.
    const sources = this.#moved;
    sources.set(effect);
    if (slotMap) carry(sources, this.#copyOf(sources), slotMap);
    if (count !== 1n && count !== -1n) return this.#power(stickers, sources, count);
    const before = this.#copyOf(stickers);
    if (count > 0) fill(stickers, before, sources);
    else spread(stickers, before, sources);
  }

  /** Each cycle is shifted by the count's remainder, so a trillion repeats cost what two do. */
  #power(stickers: Arrangement, effect: Int32Array, count: bigint): void {
    const cycle = this.#copy;
    const seen = this.#seen.fill(0);
    const shifts: number[] = [];
    for (let first = 0; first < effect.length; first++) {
      if (seen[first] || effect[first] === first) continue;
      let length = 0;
      let slot = first;
      do {
        seen[slot] = 1;
        cycle[length++] = stickers[slot];
        slot = effect[slot];
      } while (slot !== first);
      let from = (shifts[length] ??= mod(Number(count % BigInt(length)), length));
      if (!from) continue;
      do {
        stickers[slot] = cycle[from];
        if (++from === length) from = 0;
        slot = effect[slot];
      } while (slot !== first);
    }
  }
}

function fill(to: Int32Array, from: Int32Array, sources: Int32Array): void {
  for (let i = 0, end = sources.length; i < end; i++) to[i] = from[sources[i]];
}

function spread(to: Int32Array, from: Int32Array, targets: Int32Array): void {
  for (let i = 0, end = targets.length; i < end; i++) to[targets[i]] = from[i];
}

function carry(to: Int32Array, effect: Int32Array, slotMap: Int32Array): void {
  for (let i = 0, end = effect.length; i < end; i++) to[slotMap[i]] = slotMap[effect[i]];
}
