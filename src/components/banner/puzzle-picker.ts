import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { cube } from '../../model/puzzle/cube.js';
import { dodecaminx } from '../../model/puzzle/dodecaminx.js';
import type { Shape } from '../../model/puzzle/shape.js';
import { range } from '../../model/math/numbers.js';

export function renderPuzzlePicker(chosen: string, choose: (name: string) => void): TemplateResult {
  const options = (shape: Shape): TemplateResult[] =>
    range(shape.maxDrawn - 1)
      .map((index) => shape.name(index + 2))
      .map((name) => html`<option .selected=${name === chosen}>${name}</option>`);
  return html`<select
    aria-label="Puzzle"
    @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}
  >
    <optgroup label="Cube">${options(cube)}</optgroup>
    <optgroup label="Dodecaminx">${options(dodecaminx)}</optgroup>
  </select>`;
}
