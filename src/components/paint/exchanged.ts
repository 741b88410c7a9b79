import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Work } from '../../model/workspace/store/workspace.js';

/** What the owner of a cube with two colours the other way round must keep in mind. */
export function renderExchanged({ exchanged, journal }: Work): TemplateResult | typeof nothing {
  if (!exchanged) return nothing;
  const [a, b] = exchanged.map((color) => journal.puzzle.shape.colorNames[color]);
  return html`<p role="note"><b>Your ${a} is shown as ${b}, and your ${b} as ${a}.</b></p>`;
}
