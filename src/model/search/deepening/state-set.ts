import type { Projection } from './projection.js';

/** A hash set of states, packed in one array in the order in which they were added. It uses linear probing. */
export class StateSet {
  count = 0;
  /** After the last state comes a spare one, where the next candidate is put together. */
  states = new Uint16Array(0);
  hashes = new Int32Array(0);
  readonly #projection: Projection;
  /** A hash table of the states' numbers, plus one. */
  #slots = new Int32Array(0);

  constructor(projection: Projection) {
    this.#projection = projection;
    this.reserve(projection.goalStates.length);
    for (const end of projection.goalStates) {
      this.states.set(end, this.count * projection.hashed);
      this.#addNext();
    }
  }

  bytesFor(count: number): number {
    return count * (2 * this.#projection.hashed + 4) + 4 * slotsFor(count);
  }

  get bytes(): number {
    return this.bytesFor(this.hashes.length);
  }

  reserve(count: number): void {
    if (count < this.hashes.length) return;
    const { states, hashes } = this;
    this.states = new Uint16Array((count + 1) * this.#projection.hashed);
    this.hashes = new Int32Array(count + 1);
    this.states.set(states);
    this.hashes.set(hashes);
    const slots = (this.#slots = new Int32Array(slotsFor(count)));
    for (let i = 0; i < this.count; i++) {
      let slot = hashes[i] & (slots.length - 1);
      while (slots[slot]) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = i + 1;
    }
  }

  /** Adds every state that is one move from the given one. */
  addNeighbors(state: number): void {
    const projection = this.#projection;
    const { hashed } = projection;
    const moves = projection.moves.actions.length;
    if (this.count + moves >= this.hashes.length) this.reserve(Math.ceil(1.2 * this.count) + moves);
    for (let move = 0; move < moves; move++) {
      projection.move(this.states, state * hashed, move, this.count * hashed, hashed);
      this.#addNext();
    }
  }

  has(state: Uint16Array): boolean {
    const { hashed } = this.#projection;
    this.states.set(state.subarray(0, hashed), this.count * hashed);
    return this.#slots[this.#slotOfNext()] > 0;
  }

  #addNext(): void {
    const slot = this.#slotOfNext();
    if (!this.#slots[slot]) this.#slots[slot] = ++this.count;
  }

  /** The slot that holds the candidate, or else the free slot where it belongs. */
  #slotOfNext(): number {
    const { states, hashes, count } = this;
    const projection = this.#projection;
    const slots = this.#slots;
    const next = count * projection.hashed;
    const hash = (hashes[count] = projection.hash(states, next));
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const other = slots[slot] - 1;
      if (other < 0) return slot;
      if (hashes[other] === hash && projection.areAlike(states, other * projection.hashed, next))
        return slot;
    }
  }
}

const slotsFor = (count: number): number => 2 ** Math.ceil(Math.log2(1.5 * count + 2));
