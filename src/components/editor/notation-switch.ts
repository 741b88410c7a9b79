import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Notation } from '../../model/journal/log.js';
import type { ViewState } from '../../model/store/view-state.js';

export function renderNotationSwitch(view: ViewState, label: string): TemplateResult {
  const choose = (event: Event): void =>
    view.set({ notation: (event.target as HTMLSelectElement).value as Notation });
  return html`<select aria-label=${label} @change=${choose}>
    <option value="rbk" .selected=${view.notation === 'rbk'}>.rbk</option>
    <option value="standard" .selected=${view.notation === 'standard'}>Standard</option>
  </select>`;
}
