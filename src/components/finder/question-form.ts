import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { singleLayers, splitAtCommas } from '../../model/search/moves/layers.js';
import { printTurn } from '../../model/text/notation/print.js';
import { pieceAt } from '../../model/core/puzzle/pieces.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { enterIgnoring } from '../../model/workspace/finding/commands.js';
import { ignore, findFeature } from '../../model/workspace/finding/feature.js';
import { leaveMode } from '../../model/workspace/store/mode-commands.js';
import { takeShownCube } from '../../model/workspace/store/shown-cube.js';
import { counted } from '../../model/messages/en/grammar.js';
import { aimsFor } from '../../model/workspace/finding/choices.js';
import type { Choices } from '../../model/workspace/finding/choices.js';

type Choose = (change: Partial<Choices>) => void;

const MEANS: [Choices['means'], string][] = [
  ['turns', 'with these layers'],
  ['names', 'with my names'],
  ['both', 'with layers and my names'],
  ['commutator', 'with a commutator'],
];
/** A search takes fewer than this. */
const MAX_NAMES_SHOWN = 600;

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

const tick = (label: string, checked: boolean, onChange: () => void): TemplateResult =>
  html`<label part="button" class="button row">
    <input type="checkbox" .checked=${live(checked)} @change=${onChange} /><span>${label}</span>
  </label>`;

const toggled = (list: readonly string[], item: string): string[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

function select<Value extends string>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<select
    aria-label=${label}
    @change=${(event: Event) => choose(valueOf(event) as Value)}
  >
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}

const field = (
  label: string,
  hint: string,
  text: string,
  type: (text: string) => void,
): TemplateResult =>
  html`<input
    class="mono grow"
    type="text"
    aria-label=${label}
    placeholder=${hint}
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    .value=${live(text)}
    @input=${(event: Event) => type(valueOf(event))}
  />`;

function renderIgnoring(store: CubeStore, fail: (error: unknown) => void): TemplateResult {
  const { work } = store;
  const { ignored } = findFeature.of(work);
  const isOn = work.mode === 'finding';
  const count = ignored.filter(
    (sticker) => Math.min(...pieceAt(work.journal.puzzle, sticker)) === sticker,
  ).length;
  const onChange = (): void => {
    try {
      store.dispatch(takeShownCube());
      store.dispatch(isOn ? leaveMode() : enterIgnoring());
    } catch (error) {
      fail(error);
    }
  };
  return html`${tick('Ignore pieces', isOn, onChange)}
  ${count ? html`<button part="button" type="button" title="Let every piece matter again" @click=${() => store.dispatch(ignore([]))}>Clear ${counted(count, 'ignored piece')}</button>` : nothing}`;
}

function renderLayers(
  { journal: { puzzle } }: CubeStore,
  { turns }: Choices,
  choose: Choose,
): TemplateResult {
  const parts = splitAtCommas(turns.replace(/[<>⟨⟩]/g, ' '));
  const hasCommas = parts.length > 1;
  const words = (hasCommas ? parts : parts[0].split(/\s+/))
    .map((word) => word.trim())
    .filter(Boolean);
  const listOf = (moves: string[]): string =>
    hasCommas
      ? moves
          .map((move) => (move.includes(' ') && moves.length === 1 ? `(${move})` : move))
          .join(', ')
      : moves.join(' ');
  const layers = singleLayers(puzzle).map((turn) => printTurn(puzzle, turn).replace("'", ''));
  return html`<div class="row ticks" role="group" aria-label="Layers that may turn">
    ${layers.map((word) => tick(word, words.includes(word), () => choose({ turns: listOf(toggled(words, word)) })))}
    ${field('Turns', 'R U F2', turns, (turns) => choose({ turns }))}
  </div>`;
}

function renderNames({ journal }: CubeStore, { leftOut }: Choices, choose: Choose): TemplateResult {
  const names = [...journal.names.keys()];
  const isAll = !names.some((name) => leftOut.includes(name));
  return html`<div class="row ticks" role="group" aria-label="Names that may be used">
    ${names.length > 1 ? tick('All names', isAll, () => choose({ leftOut: isAll ? names : [] })) : nothing}
    ${names.slice(0, MAX_NAMES_SHOWN).map((name) => tick(name, !leftOut.includes(name), () => choose({ leftOut: toggled(leftOut, name) })))}
  </div>`;
}

/** What is wanted, and with which moves. */
export function renderQuestion(
  store: CubeStore,
  choices: Choices,
  choose: Choose,
  fail: (error: unknown) => void,
): TemplateResult {
  const { puzzle } = store.journal;
  const { aim, words, arrows, means } = choices;
  const hasArrows = puzzle.pattern.center >= 0 && aim !== 'words';
  return html`
    ${select('What to find', aimsFor(puzzle), aim, (aim) => choose({ aim }))}
    ${aim === 'words' ? field('Goal', 'f2l corners:oriented', words, (words) => choose({ words })) : nothing}
    <div class="row" ?hidden=${aim === 'crosses'}>
      ${hasArrows ? tick('Arrows too', arrows, () => choose({ arrows: !arrows })) : nothing}
      ${renderIgnoring(store, fail)}
    </div>
    ${select('Moves to use', MEANS, means, (means) => choose({ means }))}
    ${means === 'turns' || means === 'both' ? renderLayers(store, choices, choose) : nothing}
    ${means === 'names' || means === 'both' ? renderNames(store, choices, choose) : nothing}
  `;
}
