import { css, html } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { apparentHold } from '../../model/core/puzzle/apparent-hold.js';
import { holdInWords, changeInWords, facesInWords } from '../messages/cube-words.js';
import type { Look } from '../../model/pictures/scene/look.js';
import { netScene } from '../../model/pictures/scene/net.js';
import type { Frame, Scene } from '../../model/pictures/scene/scene.js';
import type { Change } from '../../model/workspace/store/change.js';
import { quote } from '../../model/messages/quote.js';
import { say } from '../../model/messages/words.js';
import { ClickableView } from '../input/clickable-view.js';
import { loadedFeatures, modeOf } from '../../model/workspace/store/feature.js';
import { standInOf } from '../../model/workspace/store/shown-cube.js';
import { inWords } from '../../model/messages/message.js';
import type { Work } from '../../model/workspace/store/workspace.js';
import type { Projection } from '../../model/pictures/scene/projection.js';
import { lastLayerScene } from '../../model/pictures/scene/last-layer.js';
import { goalIn } from '../../model/workspace/store/picture.js';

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

function captionOf(work: Work, held: string): string {
  const mode = modeOf(work);
  if (mode) return inWords(mode.caption(work));
  if (work.mode === 'setup')
    return work.picked === undefined ? 'Setup: pick a piece' : 'Setup: pick its new place';
  const reminders = Array.from(loadedFeatures(), (feature) =>
    feature.rules.reminder?.(feature.of(work)),
  );
  return [
    held,
    ...reminders.filter((reminder) => !!reminder).map((reminder) => inWords(reminder)),
  ].join('. ');
}

/**
 * The unfolded net. A click on a centre changes the hold, a click on an edge turns its face, and a
 * drag turns a layer. In Setup, two clicks swap pieces.
 *
 * @tag rubik-net
 * @csspart stage - The box that holds the canvas.
 * @csspart caption - The line under the picture.
 */
export class RubikNet extends ClickableView {
  static override styles: CSSResultGroup = [ClickableView.styles, styles];

  static override properties: PropertyDeclarations = { view: {} };

  /** `net` by default. `last-layer` is the flat diagram of the top layer, with arrows to where its pieces go. */
  declare view?: string;

  #announcement = '';

  /** @internal */
  protected override storeChanged(change: Change): void {
    this.#announcement = changeInWords(this.store.journal, change) ?? this.#announcement;
    super.storeChanged(change);
  }

  /** @internal */
  protected projection(): Projection {
    return { view: this.#isLastLayer ? 'last-layer' : 'net' };
  }

  /** @internal */
  protected compose(frame: Frame, look: Look): Scene {
    if (!this.#isLastLayer) return netScene(frame, look);
    // No arrows are drawn in motion, so no frame has to work out the goal.
    return lastLayerScene(frame, look, frame.motion ? undefined : goalIn(this.store.workspace));
  }

  get #isLastLayer(): boolean {
    return /^last-layer$/i.test(this.view ?? '');
  }

  /** @internal */
  protected renderStage(canvas: TemplateResult): TemplateResult {
    const { work, words } = this.store.workspace;
    const { journal } = work;
    const { puzzle } = journal;
    const caption = captionOf(work, holdInWords(puzzle, apparentHold(journal), words));
    const isFlat = this.#isLastLayer;
    const ratio = isFlat ? 1 : puzzle.shape.kind === 'cube' ? 4 / 3 : 2;
    const label = say(
      words,
      isFlat ? 'lastLayer' : 'net',
      `${isFlat ? 'Last layer' : 'Net'} of the {puzzle}`,
      { puzzle: puzzle.name },
    );
    // An author's words have no sentence for each kind of turn.
    const { position, length } = this.store;
    const announcement = words?.turn
      ? say(words, 'turn', '', { position, length })
      : this.#announcement;
    const isKnown = isFlat || /^(net|)$/i.test(this.view ?? '');
    return html`
      ${this.clickableStage(canvas, label, ratio)}
      ${isKnown ? '' : html`<p class="error" role="alert">view: Use net or last-layer, not ${quote(this.view)}.</p>`}
      <p class="caption soft" part="caption" ?hidden=${isFlat}>${this.action?.label ?? caption}</p>
      <p class="unseen" role="status">${announcement}</p>
      <ul
        class="unseen"
        aria-label=${say(words, 'stickers', 'Stickers, in reading order')}
        ?hidden=${!!standInOf(work)}
      >
        ${facesInWords(journal, words).map((face) => html`<li>${face}</li>`)}
      </ul>
    `;
  }
}
