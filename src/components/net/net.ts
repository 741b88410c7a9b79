import { css, html } from 'lit';
import type { CSSResultGroup, TemplateResult } from 'lit';
import { holdInWords } from '../../model/puzzle/hold.js';
import { netScene } from '../../model/scene/net.js';
import type { Frame, Scene } from '../../model/scene/scene.js';
import type { Look } from '../../model/scene/stickers.js';
import type { CubeChangeEvent, CubeStore } from '../../model/store/cube-store.js';
import { ClickableView } from '../shared/clickable-view.js';
import { changeInWords, facesInWords } from '../shared/words.js';

const styles = css`
  .caption {
    flex: none;
    height: 1.8em;
    line-height: 1.8;
    overflow: hidden;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
    contain: inline-size;
  }
`;

/**
 * The unfolded net. A click on a centre changes the hold, a click on an edge turns its face, and a
 * drag turns a layer. In Setup, two clicks swap pieces.
 *
 * @tag rubik-net
 */
export class RubikNet extends ClickableView {
  static override styles: CSSResultGroup = [ClickableView.styles, styles];

  #announcement = '';
  #position = 0n;

  /** @internal */
  protected override follow(store: CubeStore): () => void {
    this.#position = store.position;
    return super.follow(store);
  }

  /** @internal */
  protected override storeChanged(event: CubeChangeEvent): void {
    this.#announcement = changeInWords(this.store.journal, event.cause, this.#position);
    this.#position = this.store.position;
    super.storeChanged(event);
  }

  /** @internal */
  protected compose(frame: Frame, look: Look): Scene {
    return netScene(frame, look);
  }

  /** @internal */
  protected renderStage(canvas: TemplateResult): TemplateResult {
    const { journal, view } = this.store;
    const { puzzle } = journal;
    const setupHint =
      view.picked === undefined ? 'Setup: pick a piece' : 'Setup: pick its new place';
    const caption = view.easel
      ? 'Paint: click, drag or type'
      : view.setup
        ? setupHint
        : holdInWords(puzzle, journal.hold);
    const ratio = puzzle.shape.kind === 'cube' ? 4 / 3 : 2;
    return html`
      ${this.clickableStage(canvas, `Net of the ${puzzle.name}`, ratio)}
      <p class="caption soft">${this.action?.label ?? caption}</p>
      <p class="unseen" role="status">${this.#announcement}</p>
      <ul class="unseen" aria-label="Stickers, in reading order">
        ${facesInWords(journal).map((face) => html`<li>${face}</li>`)}
      </ul>
    `;
  }
}
