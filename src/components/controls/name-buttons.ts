import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { printAlg } from '../../model/notation/print.js';
import type { NamedSequence } from '../../model/rbk/program.js';
import { analyze } from '../../model/sequence/stats.js';
import type { CubeStore } from '../../model/store/cube-store.js';
import { clip } from '../../model/text/quote.js';

/** Each button shown costs a generated comment, so past this many there is a search box. */
const MAX_BUTTONS = 100;

function movesOf(store: CubeStore, { source, sequence }: NamedSequence): string {
  try {
    if (store.work.notation === 'rbk') return clip(source, 200);
    return printAlg(store.journal.puzzle, sequence, { limit: 60 });
  } catch {
    return `${sequence.length} turns`;
  }
}

/** A button for each named sequence whose name holds `filter`. */
export function renderNameButtons(
  store: CubeStore,
  filter: string,
  onFilter: (filter: string) => void,
): TemplateResult {
  const { puzzle, names } = store.journal;
  const many = names.size > MAX_BUTTONS;
  const shown: NamedSequence[] = [];
  for (const named of names.values()) {
    if (!many || named.name.toLowerCase().includes(filter.toLowerCase())) shown.push(named);
    if (shown.length === MAX_BUTTONS) break;
  }
  const buttons = shown.map((named) => {
    const moves = movesOf(store, named);
    return html`<button part="button" title=${moves} @click=${() => store.play(named.name)}>
      <b>${named.name}</b> <span class="moves soft">${moves}</span>
      <span class="soft"># ${analyze(puzzle, named.sequence).comment}</span>
    </button>`;
  });
  const search = html`<input
    aria-label="Find a name"
    placeholder="Find among ${names.size} names"
    .value=${filter}
    @input=${(event: Event) => onFilter((event.target as HTMLInputElement).value)}
  />`;
  const example = puzzle.shape.kind === 'cube' ? 'r w -r -w' : "{R U R' U'}";
  const hint = html`<p class="soft">
    None yet. Run <b>sexy: ${example}</b> to get a button here.
  </p>`;
  return html`<fieldset class="names" part="names">
    <legend class="soft">Named sequences</legend>
    <div class="list">${many ? search : nothing} ${names.size ? buttons : hint}</div>
  </fieldset>`;
}
