import type { View } from './projection.js';

/** States, each once, in the order in which they came. */
export class Pool {
  count = 0;
  /** After the last state there is room for one more, where the next is put together. */
  states = new Uint16Array(0);
  hashes = new Int32Array(0);
  readonly #view: View;
  /** A hash table of the states' numbers, plus one. */
  #slots = new Int32Array(0);

  constructor(view: View) {
    this.#view = view;
    this.reserve(view.ends.length);
    for (const end of view.ends) {
      this.states.set(end, this.count * view.hashed);
      this.#addNext();
    }
  }

  bytesFor(count: number): number {
    return count * (2 * this.#view.hashed + 4) + 4 * slotsFor(count);
  }

  get bytes(): number {
    return this.bytesFor(this.hashes.length);
  }

  reserve(count: number): void {
    if (count < this.hashes.length) return;
    const { states, hashes } = this;
    this.states = new Uint16Array((count + 1) * this.#view.hashed);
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

  /** Adds all that one move makes of a state. */
  addNeighbors(state: number): void {
    const view = this.#view;
    const { hashed } = view;
    const moves = view.moves.actions.length;
    if (this.count + moves >= this.hashes.length) this.reserve(Math.ceil(1.2 * this.count) + moves);
    for (let move = 0; move < moves; move++) {
      view.move(this.states, state * hashed, move, this.count * hashed, hashed);
      this.#addNext();
    }
  }

  has(state: Uint16Array): boolean {
    const { hashed } = this.#view;
    this.states.set(state.subarray(0, hashed), this.count * hashed);
    return this.#slots[this.#slotOfNext()] > 0;
  }

  #addNext(): void {
    const slot = this.#slotOfNext();
    if (!this.#slots[slot]) this.#slots[slot] = ++this.count;
  }

  /** The slot that has the state after the last, or else the free one where it belongs. */
  #slotOfNext(): number {
    const { states, hashes, count } = this;
    const view = this.#view;
    const slots = this.#slots;
    const next = count * view.hashed;
    const hash = (hashes[count] = view.hash(states, next));
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const other = slots[slot] - 1;
      if (other < 0) return slot;
      if (hashes[other] === hash && view.areAlike(states, other * view.hashed, next)) return slot;
    }
  }
}

const slotsFor = (count: number): number => 2 ** Math.ceil(Math.log2(1.5 * count + 2));
