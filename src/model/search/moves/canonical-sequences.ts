import type { MoveSet } from './move-set.js';

const MAX_KEPT_RULES = 4096;

/** What a move means for the next one. Each field is a bit set of moves. */
interface Rule {
  /** What may not come next. */
  readonly bars: Int32Array;
  /** The moves that commute with this one. Those that were barred before it stay barred after it. */
  readonly commuting: Int32Array;
}

export const hasBit = (bits: Int32Array, at: number, bit: number): boolean =>
  (bits[at + (bit >> 5)] & (1 << bit)) !== 0;

/**
 * Keeps a search to canonical sequences, so that it tries each sequence in one form only. Moves that commute come
 * in a fixed order, and no move follows one that it would merge with or undo, even across others: `R L R'` is
 * never tried.
 */
export class CanonicalSequences {
  /** How many 32-bit words a set of moves takes. */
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
    const { bars, commuting } = this.#rules[move] ?? this.#findRule(move);
    for (let i = 0; i < words; i++)
      barred[at + words + i] = bars[i] | (commuting[i] & barred[at + i]);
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
    const rule = { bars: new Int32Array(this.words), commuting: new Int32Array(this.words) };
    for (let other = 0; other < groups.length; other++) {
      if (!this.commute(move, other)) continue;
      rule.commuting[other >> 5] |= 1 << other;
      const merges = move < turnCount ? groups[other] === groups[move] : other === inverses[move];
      if (merges || other < groups[move]) rule.bars[other >> 5] |= 1 << other;
    }
    if (this.#kept++ < MAX_KEPT_RULES) this.#rules[move] = rule;
    return rule;
  }
}
