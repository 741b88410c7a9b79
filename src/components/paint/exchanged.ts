import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { inWords } from '../../model/messages/message.js';
import { exchangeNote } from '../../model/workspace/painting/advice.js';
import type { Work } from '../../model/workspace/store/workspace.js';

/** What the owner of a cube with two colours the other way round must keep in mind. */
export function renderExchanged(work: Work): TemplateResult | typeof nothing {
  const note = exchangeNote(work);
  return note ? html`<p role="note"><b>${inWords(note)}</b></p>` : nothing;
}
