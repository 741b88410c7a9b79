import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { turnByHand } from '../../model/workspace/store/hand-commands.js';

/** Both shapes have faces with these letters. */
const FACES = { Top: 'U', Left: 'L', Front: 'F', Right: 'R', Back: 'B', Bottom: 'D', Cube: 'U' };

/** Buttons that turn each face and the whole cube, named for someone who knows no notation. */
export function renderTurning(store: CubeStore): TemplateResult {
  const { shape, lastLayer } = store.journal.puzzle;
  const buttons = Object.entries(FACES).flatMap(([name, letter]) =>
    [1, -1].map((amount) => {
      const turn = {
        face: shape.faceNames.indexOf(letter),
        from: 0,
        to: name === 'Cube' ? lastLayer : 0,
        amount,
      };
      const label = `${name} ${amount > 0 ? '' : 'counter'}clockwise`;
      return html`<button
        part="button"
        aria-label=${label}
        title=${label}
        @click=${() => store.dispatch(turnByHand(turn))}
      >
        <small>${name}</small>${amount > 0 ? '↻' : '↺'}
      </button>`;
    }),
  );
  return html`<div class="turning" role="group" aria-label="Turn the cube">${buttons}</div>`;
}
