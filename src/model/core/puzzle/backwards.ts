import type { Turn } from './shape.js';

/** The turns that undo these. */
export const backwards = (turns: readonly Turn[]): Turn[] =>
  turns.map((turn) => ({ ...turn, amount: -turn.amount })).reverse();
