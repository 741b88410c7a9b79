import type { MoveSet } from './move-set.js';

const MAX_KEPT_RULES = 4096;

/** Two sets of moves, as bits. */
interface Rule {
  /** What may not come next. */
  readonly bars: Int32Array;
  /** What the move can trade places with. */
  readonly passes: Int32Array;
}

export const hasBit = (bits: Int32Array, at: number, bit: number): boolean =>
  (bits[at + (bit >> 5)] & (1 << bit)) !== 0;

/**
 * Allows one way to write each sequence. Moves that can trade places come in a fixed order, and none
 * follows a move that it would merge with or undo, even across others: `R L R'` is never written.
 */
export class CanonicalSequences {
  /** The length of a set of moves. */
  readonly words: number;
  readonly #moves: MoveSet;
  readonly #rules: (Rule | undefined)[];
  #kept = 0;

  constructor(moves: MoveSet) {
    this.#moves = moves;
    this.words = (moves.actions.length + 31) >> 5;
    this.#rules = moves.actions.map(() => undefined);
  }

  /** Given the moves that are barred at `at`, writes those barred after `move` as the next set. */
  advance(barred: Int32Array, at: number, move: number): void {
    const { words } = this;
    const { bars, passes } = this.#rules[move] ?? this.#findRule(move);
    for (let i = 0; i < words; i++) barred[at + words + i] = bars[i] | (passes[i] & barred[at + i]);
  }

  commute(first: number, second: number): boolean {
    const { actions } = this.#moves;
    const a = actions[first];
    const b = actions[second];
    for (let point = 0; point < a.length; point++) if (a[b[point]] !== b[a[point]]) return false;
    return true;
  }

  #findRule(move: number): Rule {
    const { groups, inverses, turnCount } = this.#moves;
    const rule = { bars: new Int32Array(this.words), passes: new Int32Array(this.words) };
    for (let other = 0; other < groups.length; other++) {
      if (!this.commute(move, other)) continue;
      rule.passes[other >> 5] |= 1 << other;
      const merges = move < turnCount ? groups[other] === groups[move] : other === inverses[move];
      if (merges || other < groups[move]) rule.bars[other >> 5] |= 1 << other;
    }
    if (this.#kept++ < MAX_KEPT_RULES) this.#rules[move] = rule;
    return rule;
  }
}
