import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Work } from '../../model/workspace/store/workspace.js';
import { paintFeature } from '../../model/workspace/painting/feature.js';

/** What the owner of a cube with two colours the other way round must keep in mind. */
export function renderExchanged(work: Work): TemplateResult | typeof nothing {
  const { journal } = work;
  const { exchanged } = paintFeature.of(work);
  if (!exchanged) return nothing;
  const [a, b] = exchanged.map((color) => journal.puzzle.shape.colorNames[color]);
  return html`<p role="note"><b>Your ${a} is shown as ${b}, and your ${b} as ${a}.</b></p>`;
}
