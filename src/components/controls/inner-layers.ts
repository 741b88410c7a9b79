import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { range } from '../../model/core/math/numbers.js';
import type { StoreElement } from '../base/store-element.js';
import { addStyles } from '../styles/add-styles.js';
import { renderTurnButtons } from './turn-buttons.js';
import type { InnerLayer } from './turn-buttons.js';

const styles = css`
  .row.inner {
    gap: 8px;
  }
  .inner .group {
    flex: 1 1 300px;
    flex-wrap: wrap;
  }
  @container (max-width: 600px) {
    .inner .group > * {
      flex-basis: 16%;
      border-radius: 0;
    }
  }
`;

/** The turn buttons for inner layers. `<rubik-controls>` fetches them with the first puzzle that has any. */
export class InnerLayers {
  readonly #host: StoreElement;
  #chosen: InnerLayer = { depth: 2 };

  constructor(host: StoreElement) {
    this.#host = host;
    addStyles(host, styles);
  }

  render(): TemplateResult {
    const { store } = this.#host;
    const chosen = this.#chosen;
    const choose = (layer: InnerLayer): void => {
      this.#chosen = layer;
      this.#host.requestUpdate();
    };
    const { size, shape } = store.journal.puzzle;
    const deepest = (shape.kind === 'cube' ? size + 1 : size) >> 1;
    const layer = { ...chosen, depth: Math.min(chosen.depth, deepest) };
    const onDepth = (event: Event): void =>
      choose({ ...layer, depth: (event.target as HTMLSelectElement).selectedIndex + 2 });
    return html`<div class="row inner" role="group" aria-label="Turn an inner layer">
      <select aria-label="Layer" @change=${onDepth}>
        ${range(deepest - 1).map((i) => html`<option .selected=${i + 2 === layer.depth}>Layer ${i + 2}</option>`)}
      </select>
      <label part="button" class="button">
        <input
          type="checkbox"
          .checked=${!!layer.wide}
          @change=${() => choose({ ...layer, wide: !layer.wide })}
        />Wide
      </label>
      <div class="group">${renderTurnButtons(store, layer)}</div>
    </div>`;
  }
}
