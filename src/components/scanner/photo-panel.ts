import { html, nothing } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { photoMessages as says } from '../../model/messages/en/photos.js';
import { inWords } from '../../model/messages/message.js';
import type { Message } from '../../model/messages/message.js';
import { SIZES } from '../../model/scan/grid.js';
import type { Capture } from '../../model/scan/camera/capture.js';
import {
  clearPhotos,
  openPhoto,
  removePhoto,
  resizeGrid,
  retryReading,
  tellOfCamera,
  unmirrorPhotos,
  useGrid,
} from '../../model/workspace/scanning/commands.js';
import { scanFeature, arePhotosOffered } from '../../model/workspace/scanning/feature.js';
import { hasPhotos, hasRoom } from '../../model/workspace/scanning/photos.js';
import type { Photo, ScanState } from '../../model/workspace/scanning/photos.js';
import { addFrame, addPhotos } from '../../model/workspace/scanning/read-photos.js';
import { takeReading } from '../../model/workspace/scanning/take-reading.js';
import { StoreElement } from '../base/store-element.js';
import { Visibility } from '../base/visibility.js';
import { RubikNotice } from '../messages/notice-element.js';
import { failed, said } from '../messages/notices.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { Camera } from './camera.js';
import { GridEditor } from './grid-editor.js';
import { renderPhotoRow, statusOf } from './photo-row.js';
import { PhotoView } from './photo-view.js';
import { styles } from './styles.js';

/**
 * `<rubik-photo-panel>` takes in pictures of a cube, from files or the camera, and shows what was found in
 * them. It has the attribute `in-use` while it shows either. Its parts are `button`, `main`, `select`
 * and `outcome`, which has the messages and their buttons.
 */
export class PhotoPanel extends StoreElement {
  static override styles: CSSResultGroup = [baseStyles, buttonStyles, formStyles, styles];
  static override dependencies = {
    'rubik-camera': Camera,
    'rubik-grid-editor': GridEditor,
    'rubik-notice': RubikNotice,
    'rubik-photo': PhotoView,
  };

  static override properties: PropertyDeclarations = {
    takesFocus: { attribute: false },
    camera: { state: true },
  };

  /** Whether it takes the focus when it appears. */
  declare takesFocus?: boolean;
  /** There while the camera is on, with the id of the photo that is being retaken. */
  declare private camera?: { readonly replaces?: string };
  /** The id of the photo that the file chooser was opened to replace. */
  #choosingFor?: string;
  /** Whether the focus was here before an update, which may take its button away. */
  #hadFocus = false;
  readonly #visibility: Visibility = new Visibility(this, () => {
    if (!this.#visibility.seen) this.camera = undefined;
  });

  get #state(): ScanState {
    return scanFeature.of(this.store.work);
  }

  protected override willUpdate(): void {
    this.#hadFocus = !!this.shadowRoot?.activeElement || (!this.hasUpdated && !!this.takesFocus);
    if (!arePhotosOffered(this.store.work)) this.camera = undefined;
    if (this.camera && !hasRoom(this.#state, this.camera.replaces)) this.camera = undefined;
  }

  protected override render(): TemplateResult | typeof nothing {
    const state = this.#state;
    if (!arePhotosOffered(this.store.work)) return nothing;
    const opened = state.photos.find(({ id }) => id === state.opened);
    const isInUse = hasPhotos(state) || !!this.camera;
    const problems = state.failure ? [...state.problems, state.failure] : state.problems;
    const notice = problems.length ? failed(problems.map(inWords).join(' ')) : said(state.news);
    const hasNotice = !!(problems.length || state.news);
    const status = isInUse ? statusOf(state) : undefined;
    return html`
      ${this.#renderSources(isInUse)}
      ${isInUse ? renderPhotoRow(this, state, (photo) => this.#choose(photo)) : nothing}
      <div class="outcome" part="outcome">
        <div class="words">
          <p class="soft" ?hidden=${isInUse || hasNotice}>${inWords(says.introduction())}</p>
          <p class="soft" role="status">${status && inWords(status)}</p>
          <rubik-notice .store=${this.store} .notice=${notice}></rubik-notice>
        </div>
        ${this.#renderAnswers(state)}
      </div>
      ${this.camera ? this.#renderCamera() : opened && this.#renderOpened(opened)}
    `;
  }

  protected override updated(): void {
    this.toggleAttribute('in-use', hasPhotos(this.#state) || !!this.camera);
    if (this.#hadFocus && !this.shadowRoot?.activeElement && !this.camera)
      this.renderRoot.querySelector('button')?.focus({ preventScroll: true });
  }

  #renderButton(label: Message, onClick: () => void, kind = '', hint?: Message): TemplateResult {
    return html`<button
      part=${kind.includes('primary') ? 'button main' : 'button'}
      class=${kind}
      title=${hint ? inWords(hint) : nothing}
      @click=${onClick}
    >
      ${inWords(label)}
    </button>`;
  }

  #renderSources(isInUse: boolean): TemplateResult {
    const toggleCamera = (): void => {
      if (this.camera) this.camera = undefined;
      else this.#startCamera();
    };
    return html`<div class="row">
      ${this.#renderButton(says.choose(), () => this.#chooseFiles(), isInUse ? 'grow' : 'primary grow')}
      ${this.#renderButton(this.camera ? says.stopCamera() : says.useCamera(), toggleCamera, 'grow')}
      ${hasPhotos(this.#state) ? this.#renderButton(says.clear(), () => this.store.dispatch(clearPhotos())) : nothing}
      <input type="file" accept="image/*" multiple hidden @change=${this.#onFiles} />
    </div>`;
  }

  /** The ways on from a reading that has stopped, has asked about a mirror, or has come when the user had gone on. */
  #renderAnswers({ failure, reading }: ScanState): TemplateResult | typeof nothing {
    const { store } = this;
    if (failure) return this.#renderButton(says.tryAgain(), () => store.dispatch(retryReading()));
    if (!reading) return nothing;
    const use = store.journal.puzzle.shape.canBeScanned ? says.useReading : says.switchToReading;
    if (!reading.exchanged) return this.#renderButton(use(), () => takeReading(store));
    return html`<div class="row even">
      ${this.#renderButton(says.areMirrored(), () => store.dispatch(unmirrorPhotos()))}
      ${this.#renderButton(says.cubeIsLikeThat(), () => takeReading(store))}
    </div>`;
  }

  #renderCamera(): TemplateResult {
    const onCapture = ({ detail }: CustomEvent<Capture>): void =>
      void addFrame(this.store, detail.picture, this.camera?.replaces);
    const onFailure = ({ detail }: CustomEvent<Message>): void => {
      this.camera = undefined;
      this.store.dispatch(tellOfCamera({ problem: detail }));
    };
    return html`<rubik-camera @capture=${onCapture} @failure=${onFailure}></rubik-camera>`;
  }

  #renderOpened(photo: Photo): TemplateResult {
    const { store } = this;
    const onSize = ({ target }: Event): void =>
      store.dispatch(resizeGrid(Number((target as HTMLSelectElement).value)));
    return html`<rubik-grid-editor .store=${store} .photo=${photo}></rubik-grid-editor>
      <div class="row opened">
        ${this.#renderButton(says.useGrid(), () => store.dispatch(useGrid()), 'primary grow')}
        <select part="select" aria-label=${inWords(says.gridSize())} @change=${onSize}>
          ${SIZES.map((size) => html`<option value=${size} .selected=${size === photo.grid.size}>${size}×${size}</option>`)}
        </select>
        ${this.#renderButton(says.retake(), () => this.#startCamera(photo.id), '', says.retakeHint())}
        ${this.#renderButton(says.replace(), () => this.#chooseFiles(photo.id), '', says.replaceHint())}
        ${this.#renderButton(says.remove(), () => store.dispatch(removePhoto(photo.id)))}
      </div>`;
  }

  /** Opens a photo, or closes it again. While the camera is on, the open one is retaken. */
  async #choose(photo: Photo): Promise<void> {
    const id = photo.id === this.#state.opened ? undefined : photo.id;
    this.store.dispatch(openPhoto(id));
    if (this.camera) this.camera = { replaces: id };
    // The grid editor has its height once it has been drawn.
    await new Promise(requestAnimationFrame);
    this.renderRoot.querySelector('.opened')?.scrollIntoView({ block: 'nearest' });
  }

  #chooseFiles(replaces?: string): void {
    this.#choosingFor = replaces;
    this.renderRoot.querySelector('input')?.click();
  }

  #onFiles(event: Event): void {
    const input = event.target as HTMLInputElement;
    void addPhotos(this.store, [...(input.files ?? [])], this.#choosingFor);
    input.value = '';
  }

  #startCamera(replaces?: string): void {
    const canStart = hasRoom(this.#state, replaces);
    if (canStart) this.camera = { replaces };
    this.store.dispatch(tellOfCamera(canStart ? {} : { news: says.full() }));
  }
}
