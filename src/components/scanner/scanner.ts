import { html } from 'lit';
import type { CSSResultGroup, TemplateResult } from 'lit';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { enterFacelets } from '../../model/workspace/painting/facelet-field.js';
import { takeDoubleTapsOnce } from '../input/double-tap.js';
import { keepOffering } from '../../model/workspace/store/offers.js';
import { StoreElement } from '../base/store-element.js';
import { paletteStyles } from '../canvas/page-colors.js';
import { takeShortcuts } from '../input/shortcuts.js';
import { renderExchanged } from '../paint/exchanged.js';
import { PaintPanel } from '../paint/paint-panel.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { panelStyles } from '../styles/panel.js';
import { PhotoPanel } from './photo-panel.js';
import { styles } from './styles.js';
import { reveal } from '../base/visibility.js';

/**
 * Takes in a real puzzle: a cube of size 2 to 7 from photos or the camera, or any by painting. No picture
 * leaves the device. The scanner is fetched with the first picture.
 *
 * @tag rubik-scanner
 * @csspart button - Each button.
 */
export class RubikScanner extends StoreElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    paletteStyles,
    buttonStyles,
    formStyles,
    panelStyles,
    styles,
  ];

  /** @internal */
  static override dependencies = { 'rubik-paint-panel': PaintPanel };

  readonly #photos = new PhotoPanel(this, (text) => this.store.dispatch(enterFacelets(text)));
  #wasPainting = false;

  constructor() {
    super();
    takeShortcuts(this);
    takeDoubleTapsOnce(this);
  }

  /** @internal */
  protected override follow(store: CubeStore, signal: AbortSignal): void {
    super.follow(store, signal);
    keepOffering(store, { name: 'painting' }, signal);
  }

  protected override render(): TemplateResult {
    return html`${this.#photos.render()} ${renderExchanged(this.store.work)}
      <hr />
      <rubik-paint-panel exportparts="button" .store=${this.store}></rubik-paint-panel>`;
  }

  protected override updated(): void {
    const isPainting = this.store.work.mode === 'painting';
    if (isPainting && !this.#wasPainting) reveal(this);
    this.#wasPainting = isPainting;
  }
}
