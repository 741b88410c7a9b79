import { mod } from '../math/numbers.js';
import type { Arrangement } from '../puzzle/puzzle.js';

/** What a sequence does: for each slot, the slot that it is filled from. */
export type Effect = Int32Array | Uint16Array;

/** Does effects to the stickers of one size of puzzle, in place and without making garbage. */
export class Permuter {
  readonly #copy: Int32Array;
  readonly #seen: Uint8Array;

  constructor(slotCount: number) {
    this.#copy = new Int32Array(slotCount);
    this.#seen = new Uint8Array(slotCount);
  }

  /** The stickers as they are now. It holds until the next call of any method. */
  copyOf(stickers: Arrangement): Arrangement {
    this.#copy.set(stickers);
    return this.#copy;
  }

  /** Does an effect `count` times, backwards if that is negative, where `slotMap` takes each slot. */
  apply(stickers: Arrangement, effect: Effect, count: bigint, slotMap: Int32Array): void {
    if (count !== 1n && count !== -1n) return this.#power(stickers, effect, count, slotMap);
    const before = this.copyOf(stickers);
    const { length } = effect;
    if (count > 0)
      for (let i = 0; i < length; i++) stickers[slotMap[i]] = before[slotMap[effect[i]]];
    else for (let i = 0; i < length; i++) stickers[slotMap[effect[i]]] = before[slotMap[i]];
  }

  /** Each cycle is shifted by the count's remainder, so a trillion repeats cost what two do. */
  #power(stickers: Arrangement, effect: Effect, count: bigint, slotMap: Int32Array): void {
    const cycle = this.#copy;
    const seen = this.#seen.fill(0);
    const shifts: number[] = [];
    for (let first = 0; first < effect.length; first++) {
      if (seen[first] || effect[first] === first) continue;
      let length = 0;
      let slot = first;
      do {
        seen[slot] = 1;
        cycle[length++] = stickers[slotMap[slot]];
        slot = effect[slot];
      } while (slot !== first);
      let from = (shifts[length] ??= mod(Number(count % BigInt(length)), length));
      if (!from) continue;
      do {
        stickers[slotMap[slot]] = cycle[from];
        if (++from === length) from = 0;
        slot = effect[slot];
      } while (slot !== first);
    }
  }
}
