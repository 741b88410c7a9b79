import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { turnInWords } from '../messages/cube-words.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { turnColor } from '../../model/workspace/store/hand-commands.js';
import { facesInOrder } from '../drawing/swatches.js';
import type { Swatch } from '../drawing/swatches.js';
import { schemeIn } from '../../model/workspace/store/feature.js';
import { colorLettersOf } from '../../model/core/puzzle/scheme.js';
import { colorOf } from '../../model/core/puzzle/describe.js';
import { colorWord } from '../../model/messages/en/colors.js';

const AMOUNTS = [
  { amount: -1, name: 'CC', sign: '↺' },
  { amount: 2, name: 'HW', sign: '½' },
  { amount: 1, name: 'CW', sign: '↻' },
];

/** A button for each turn of each colour's face, on a puzzle whose faces turn. Only a square has a half turn. */
export function renderFaceButtons(store: CubeStore, swatch: Swatch): TemplateResult {
  const { puzzle } = store.journal;
  const scheme = schemeIn(store.work);
  const colorLetters = colorLettersOf(puzzle, scheme);
  const amounts = AMOUNTS.filter(({ amount }) => amount < 2 || puzzle.solid.sides === 4);
  const buttons = facesInOrder(puzzle).flatMap((face) =>
    amounts.map(({ amount, name, sign }) => {
      const turn = { axis: face, from: 0, to: 0, amount };
      const color = colorWord(colorOf(puzzle, face, scheme));
      const letter = html`<small>${colorLetters[face].toUpperCase()}</small>`;
      return html`<button
        part="button"
        .style=${swatch(face)}
        aria-label="${color[0].toUpperCase()}${color.slice(1)} ${name}"
        title=${turnInWords(puzzle, turn, scheme)}
        @click=${() => store.dispatch(turnColor(face, amount))}
      >
        ${store.workspace.appearance.letters ? letter : ''}${sign}
      </button>`;
    }),
  );
  const rows = amounts.length * Math.ceil(puzzle.solid.faces / 8);
  return html`<div
    class="faces"
    part="faces"
    role="group"
    aria-labelledby="faces"
    .style="--rows:${rows}"
  >
    <p class="soft caption" id="faces">Turn a face</p>
    <div class="grid">${buttons}</div>
  </div>`;
}
