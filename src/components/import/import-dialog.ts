import { html, nothing, render } from 'lit';
import { clip } from '../../model/messages/quote.js';
import { addStyles } from '../styles/add-styles.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { styles } from './styles.js';
import { headline, renderReadings, renderSummary } from './summary.js';
import type { Understood } from './summary.js';
import type { ReadingId } from '../../model/messages/en/dialects.js';

/** To add the names to the present work, to start afresh, or to have the text as it was pasted. */
export type Choice = 'add' | 'open' | 'paste';

const LABELS: Record<Choice, string> = {
  add: 'Add the names',
  open: 'Open as new work',
  paste: 'Paste as it is',
};

export interface ImportOffer {
  readonly understood: Understood;
  /** A file's name, or words for what was pasted. */
  readonly source: string;
  /** The first is the main one. */
  readonly choices: readonly Choice[];
  /** The text again, in these readings. */
  reread(taken: readonly ReadingId[]): Understood;
  /** The names that adding would give a new meaning. */
  redefined(understood: Understood): readonly string[];
  /** About how the file was decoded. */
  readonly warning?: string;
}

/**
 * Shows what was understood, and waits for a choice; there is none after Cancel. The dialog stands in the
 * page itself, since the element that took a drop may be hidden.
 */
export function askToImport(offer: ImportOffer): Promise<[Choice | undefined, Understood]> {
  const { source, choices, warning } = offer;
  let { understood } = offer;
  const taken = new Set<ReadingId>();
  const host = document.createElement('div');
  const root = host.attachShadow({ mode: 'open' });
  document.body.append(host);
  addStyles(host, baseStyles, buttonStyles, formStyles, styles);
  const buttons = choices.map(
    (choice, index) =>
      html`<button value=${choice} class=${index ? nothing : 'primary'} ?autofocus=${!index}>
        ${LABELS[choice]}
      </button>`,
  );
  // The browser would leave the page for a file that is dropped here.
  const refuse = (event: Event): void => event.preventDefault();
  const toggle = (id: ReadingId): void => {
    if (!taken.delete(id)) taken.add(id);
    understood = offer.reread([...taken]);
    show();
  };
  const show = (redefined = offer.redefined(understood)): unknown =>
    render(
      html`<dialog
        id="import"
        aria-labelledby="heading"
        aria-describedby="headline"
        @dragover=${refuse}
        @drop=${refuse}
      >
        <h2 id="heading">Import ${clip(source, 60)}</h2>
        <p id="headline">${headline(understood)} ${warning}</p>
        <div class="summary" role="group" aria-label="What was understood" tabindex="0">
          ${renderReadings(understood, taken, toggle)} ${renderSummary(understood)}
        </div>
        <p ?hidden=${!redefined.length}>
          Adding gives a new meaning to names that you have: ${clip(redefined.join(', '), 80)}
        </p>
        <form method="dialog" class="row">${buttons}<button value="">Cancel</button></form>
      </dialog>`,
      root,
    );
  show();
  const dialog = root.querySelector('dialog') as HTMLDialogElement;
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      host.remove();
      resolve([choices.find((choice) => choice === dialog.returnValue), understood]);
    });
  });
}
