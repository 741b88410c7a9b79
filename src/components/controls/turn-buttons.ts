import { html } from 'lit';
import type { TemplateResult } from 'lit';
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
