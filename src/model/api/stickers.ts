import type { Arrangement, Puzzle } from '../core/puzzle/puzzle.js';
import { range } from '../core/math/numbers.js';
import { errorOf } from '../messages/errors.js';
import { apiMessages } from '../messages/en/api.js';

/** A sticker of a `Cube` or `Dodecaminx`. Any further property can be set on it. */
export interface Sticker {
  value: unknown;
  meta: Record<string, unknown>;
  [key: string]: unknown;
}

/** @internal */
export type Nested = number | Nested[];

/** @internal How a state is written as plain data. */
export interface Layout {
  /** The faces' keys. A sticker's first value is its face's place in this list. */
  readonly keys: readonly string[];
  /** The numbers of a face's stickers, nested as in the data. */
  nest(size: number): Nested[];
}

/** @internal Values are JSON data, so equal ones print alike. */
export const sameValue = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));

const fill = (nested: Nested, leaf: (sticker: number) => unknown, freeze: boolean): unknown => {
  if (typeof nested === 'number') return leaf(nested);
  const filled = nested.map((part) => fill(part, leaf, freeze));
  return freeze ? Object.freeze(filled) : filled;
};

/** @internal The sticker objects of one puzzle. Each is made when first asked for. */
export class Stickers {
  /** Set after a turn, so that the faces are put together anew. */
  moved = false;
  readonly #puzzle: Puzzle;
  readonly #layout: Layout;
  readonly #arrangement: Arrangement;
  readonly #objects = new Map<number, Sticker>();
  #faces?: Record<string, unknown>;

  constructor(puzzle: Puzzle, layout: Layout, arrangement: Arrangement) {
    this.#puzzle = puzzle;
    this.#layout = layout;
    this.#arrangement = arrangement;
  }

  at(slot: number): Sticker {
    const number = this.#arrangement[slot];
    const sticker = this.#objects.get(number) ?? { value: this.valueAt(slot), meta: {} };
    this.#objects.set(number, sticker);
    return sticker;
  }

  valueAt(slot: number): unknown {
    const number = this.#arrangement[slot];
    const sticker = this.#objects.get(number);
    if (sticker) return sticker.value;
    const puzzle = this.#puzzle;
    return this.#layout.keys.indexOf(puzzle.shape.faceNames[puzzle.faceOf(number)].toLowerCase());
  }

  /** In the order of the data. */
  allSlots(): number[] {
    const { count } = this.#puzzle.pattern;
    return this.#layout.keys.flatMap((key) => range(count).map((i) => this.#firstSlot(key) + i));
  }

  /** One object for the puzzle's whole life, whose faces always show the present. */
  faces(): Record<string, unknown> {
    if (this.#faces) return this.#faces;
    const made = new Map<string, unknown>();
    const get = (key: string): unknown => {
      if (this.moved) made.clear();
      this.moved = false;
      if (!made.has(key))
        made.set(
          key,
          this.#face(key, (slot) => this.at(slot), true),
        );
      return made.get(key);
    };
    const faces = {};
    for (const key of this.#layout.keys) {
      Object.defineProperty(faces, key, { enumerable: true, get: () => get(key) });
    }
    return (this.#faces = faces);
  }

  output(): Record<string, unknown> {
    return Object.fromEntries(
      this.#layout.keys.map((key) => [key, this.#face(key, (slot) => this.valueAt(slot), false)]),
    );
  }

  /** Checks the shape of a state, and lists its values by slot. */
  read(state: unknown): [slot: number, value: unknown][] {
    const { keys } = this.#layout;
    if (typeof state !== 'object' || !state || Array.isArray(state)) {
      throw errorOf(TypeError, apiMessages.stateNotAnObject({ faces: keys }));
    }
    const values: [number, unknown][] = [];
    const visit = (nested: Nested, given: unknown, path: string, first: number): void => {
      if (typeof nested === 'number') return void values.push([first + nested, given]);
      if (!Array.isArray(given) || given.length !== nested.length) {
        throw errorOf(
          RangeError,
          apiMessages.wrongStateShape({ puzzle: this.#puzzle.name, path, length: nested.length }),
        );
      }
      nested.forEach((part, i) => visit(part, given[i], `${path}[${i}]`, first));
    };
    for (const [key, face] of Object.entries(state)) {
      if (!keys.includes(key)) {
        throw errorOf(RangeError, apiMessages.unknownFace({ face: key, faces: keys }));
      }
      visit(this.#layout.nest(this.#puzzle.size), face, key, this.#firstSlot(key));
    }
    return values;
  }

  copyFrom(other: Stickers): void {
    for (const [number, sticker] of other.#objects) {
      this.#objects.set(number, { ...sticker, meta: { ...sticker.meta } });
    }
  }

  clear(): void {
    this.#objects.clear();
    this.moved = true;
  }

  #firstSlot(key: string): number {
    return this.#puzzle.shape.faceNames.indexOf(key.toUpperCase()) * this.#puzzle.pattern.count;
  }

  #face(key: string, leaf: (slot: number) => unknown, freeze: boolean): unknown {
    const first = this.#firstSlot(key);
    return fill(this.#layout.nest(this.#puzzle.size), (sticker) => leaf(first + sticker), freeze);
  }
}
