import { html } from 'lit';
import type { TemplateResult } from 'lit';

export const PLAY = 'M4 2l10 6-10 6z';
export const PAUSE = 'M3 2h4v12H3zm6 0h4v12H9z';

/** A filled shape in a box of 16 by 16. */
export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;
