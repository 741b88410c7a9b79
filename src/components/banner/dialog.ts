import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';

/** A dialog with a heading and a Close button. */
export function renderDialog(
  id: string,
  heading: string,
  content: TemplateResult,
  isNarrow = false,
): TemplateResult {
  return html`<dialog
    id=${id}
    class=${isNarrow ? 'narrow' : nothing}
    aria-labelledby="${id}-heading"
  >
    <form method="dialog" class="row">
      <h2 id="${id}-heading" class="grow">${heading}</h2>
      <button part="button">Close</button>
    </form>
    ${content}
  </dialog>`;
}
