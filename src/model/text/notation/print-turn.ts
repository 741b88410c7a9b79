import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Turn } from '../../core/puzzle/shape.js';
import { vocabularyOf } from './vocabulary.js';

/** `R`, `Rw`, `3R`, `3Rw` or `2-3Rw`. */
export function numberedName({ shape }: Puzzle, { face, from, to }: Turn): string {
  const name = shape.faceNames[face];
  if (from === to) return to ? to + 1 + name : name;
  return `${from ? `${from + 1}-` : ''}${to > 1 ? to + 1 : ''}${name}w`;
}

/** A turn as it was written, or else as a cuber would write it. */
export function printTurn(puzzle: Puzzle, turn: Turn, prime = "'"): string {
  const { name, amount } = turn.name ? turn : withName(puzzle, turn);
  const half = Math.abs(amount) === 2;
  const backwards = amount < 0 && !(half && puzzle.solid.sides === 4);
  return `${name}${half ? 2 : ''}${backwards ? prime : ''}`;
}

function withName(puzzle: Puzzle, turn: Turn): Turn {
  const views = [turn, puzzle.fromOpposite(turn)];
  for (const view of views) {
    for (const [name, { face, from, to, numbered }] of vocabularyOf(puzzle).names) {
      if (!numbered && face === view.face && from === view.from && to === view.to) {
        return { ...view, name };
      }
    }
  }
  const nearer = views[turn.from + turn.to > puzzle.lastLayer ? 1 : 0];
  return { ...nearer, name: numberedName(puzzle, nearer) };
}
