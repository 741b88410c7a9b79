import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { printTurn } from '../../model/notation/print-turn.js';
import type { Puzzle } from '../../model/puzzle/puzzle.js';
import { randomTurns } from '../../model/puzzle/scramble.js';
import type { CubeStore } from '../../model/store/cube-store.js';
import { TURN_LETTERS, turnHeldFace } from '../input/shortcuts.js';

/** `U U' D D' …`, for the puzzle as it is held. */
export function renderTurnButtons(store: CubeStore): TemplateResult[] {
  return [...TURN_LETTERS].flatMap((letter) =>
    ['', "'"].map(
      (prime) =>
        html`<button
          part="button"
          title="Key: ${prime && 'Shift+'}${letter}"
          @click=${() => turnHeldFace(store, letter, !!prime)}
        >
          ${letter + prime}
        </button>`,
    ),
  );
}

/** Random turns, about as many as competitions use for a puzzle of this size. */
export function randomScramble(puzzle: Puzzle): string {
  const { size, shape } = puzzle;
  const count = shape.kind === 'cube' ? 20 * Math.max(1, size - 2) : 35 * (size - 1);
  return randomTurns(puzzle, count, Math.random)
    .map((turn) => printTurn(puzzle, turn))
    .join(' ');
}
