/** Bit-sliced counters: each plane holds one bit of every counter, so that one operation works on 32 counters. */
export class BitSlicedCounters {
  /** How many 32-bit words a set of counters takes. */
  readonly words: number;
  readonly #planes: number;
  readonly #bits: Int32Array;

  constructor(count: number, most: number) {
    this.words = (count + 31) >> 5;
    this.#planes = 32 - Math.clz32(most);
    this.#bits = new Int32Array(this.words * this.#planes);
  }

  at(index: number): number {
    let count = 0;
    for (let plane = 0; plane < this.#planes; plane++)
      count |= ((this.#bits[(index >> 5) * this.#planes + plane] >>> index) & 1) << plane;
    return count;
  }

  clear(): void {
    this.#bits.fill(0);
  }

  /** Adds one to each count of the set that starts at `from`. */
  add(sets: Int32Array, from: number): void {
    const { words } = this;
    const planes = this.#planes;
    const bits = this.#bits;
    for (let word = 0; word < words; word++) {
      for (let carry = sets[from + word], at = word * planes; carry; at++) {
        const before = bits[at];
        bits[at] = before ^ carry;
        carry &= before;
      }
    }
  }

  /** Takes over the other's counts where they are higher, and reports each of those. */
  raiseTo(other: BitSlicedCounters, onRaised: (index: number) => void): void {
    const planes = this.#planes;
    const [own, theirs] = [this.#bits, other.#bits];
    for (let word = 0; word < this.words; word++) {
      const first = word * planes;
      let higher = 0;
      for (let at = first; at < first + planes; at++)
        higher = (theirs[at] & ~own[at]) | (higher & ~(theirs[at] ^ own[at]));
      for (let at = first; at < first + planes; at++) own[at] ^= (own[at] ^ theirs[at]) & higher;
      for (; higher; higher &= higher - 1) onRaised(32 * word + 31 - Math.clz32(higher & -higher));
    }
  }
}
