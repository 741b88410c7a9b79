import { html } from 'lit';
import type { TemplateResult } from 'lit';

/** A filled shape in a box of 16 by 16. */
export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;
