import type { TemplateResult } from 'lit';
import type { Point } from '../../model/core/math/vector.js';
import { isometricScene } from '../../model/pictures/scene/isometric.js';
import type { Frame, Scene } from '../../model/pictures/scene/scene.js';
import type { Look } from '../../model/pictures/scene/look.js';
import { pictureMessages } from '../../model/messages/en/picture.js';
import { ClickableView } from '../input/clickable-view.js';
import type { Projection } from '../../model/pictures/scene/projection.js';

/**
 * Two isometric pictures, from opposite corners, that together show every face. They stand side by
 * side, or one above the other in a tall box. Stickers act as they do on the net.
 *
 * @tag rubik-iso-views
 * @csspart stage - The box that holds the canvas.
 */
export class RubikIsoViews extends ClickableView {
  /** @internal */
  protected projection([width, height]: Point): Projection {
    return { view: 'iso', stacked: height > width };
  }

  /** @internal */
  protected compose(frame: Frame, look: Look, [width, height]: Point): Scene {
    return isometricScene(frame, look, height > width);
  }

  /** @internal */
  protected renderStage(canvas: TemplateResult): TemplateResult {
    return this.clickableStage(canvas, pictureMessages.isoViews({ puzzle: this.store.puzzle }), 2);
  }
}
