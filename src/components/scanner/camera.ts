import { css, html, LitElement, nothing } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { photoMessages as says } from '../../model/messages/en/photos.js';
import { errorOf, messageOf } from '../../model/messages/errors.js';
import { inWords } from '../../model/messages/message.js';
import type { Message } from '../../model/messages/message.js';
import type { Capture, IsWanted } from '../../model/scan/camera/capture.js';
import type { Outline } from '../../model/scan/grid.js';
import type { Picture } from '../../model/scan/picture.js';
import { loadScanner } from '../../model/workspace/scanning/read-photos.js';
import { isFree } from '../input/shortcuts.js';
import { baseStyles, buttonStyles } from '../styles/base.js';
import { gridStyles, renderGrid, viewStyles } from './grid-lines.js';

/** By the name of the browser's error. */
const REFUSALS: Record<string, (() => Message) | undefined> = {
  NotAllowedError: says.cameraRefused,
  NotFoundError: says.noCamera,
  NotReadableError: says.cameraBusy,
};
/** Between one search and the next, in milliseconds. */
const REST = 40;

const styles = css`
  .mirrored {
    position: absolute;
    inset: 0;
    scale: -1 1;
  }
  .hint {
    position: absolute;
    inset: auto 0 0;
    padding: 4px;
    background: #000;
    color: #fff;
  }
`;

/**
 * `<rubik-camera>` has the camera on for as long as it is in the page, and draws a grid on the face that it
 * sees. A tap or Space fires `capture` with a `Capture`. If the camera fails, it fires `failure` with a `Message`.
 */
export class Camera extends LitElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    buttonStyles,
    gridStyles,
    viewStyles,
    styles,
  ];
  static override properties: PropertyDeclarations = {
    isWanted: { attribute: false },
    expected: { attribute: false },
    hint: { attribute: false },
    seen: { state: true },
    facesUser: { state: true },
  };

  /** Asked about each steady view. Without it, every new one is taken. */
  declare isWanted?: IsWanted;
  /** The cube's size, if that is known. */
  declare expected?: number;
  /** What to say while no cube is in sight. */
  declare hint?: Message;
  /** The size of the last frame that was searched, and the face in it. */
  declare private seen?: { width: number; height: number; outline?: Outline };
  /** Whether it looks at the user, who then expects a mirror. What is read is never mirrored. */
  declare private facesUser?: boolean;
  readonly #video = Object.assign(document.createElement('video'), {
    muted: true,
    playsInline: true,
  });
  #running?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#running = new AbortController());
    this.ownerDocument.addEventListener('keydown', (event) => this.#onKey(event), { signal });
    this.#watch(signal).catch((error: Error) => {
      if (!signal.aborted) this.#fail(REFUSALS[error.name]?.() ?? messageOf(error));
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#running?.abort();
  }

  protected override render(): TemplateResult {
    const { seen } = this;
    const { width = 4, height = 3 } = seen ?? {};
    const hint = seen?.outline
      ? says.capture()
      : seen
        ? (this.hint ?? says.showFace())
        : says.cameraStarting();
    return html`<button class="view" .style="--ratio:${width / height}" @click=${this.#capture}>
      <span class=${this.facesUser ? 'mirrored' : ''}
        >${this.#video} ${seen?.outline ? renderGrid(seen, seen.outline) : nothing}</span
      >
      <span class="hint">${inWords(hint)}</span>
    </button>`;
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('button')?.focus({ preventScroll: true });
  }

  async #watch(signal: AbortSignal): Promise<void> {
    if (!navigator.mediaDevices) throw errorOf(Error, says.cameraInsecure());
    const stream = await navigator.mediaDevices.getUserMedia({
      video: { facingMode: 'environment', width: 1280 },
    });
    const [track] = stream.getVideoTracks();
    if (signal.aborted) return track.stop();
    signal.addEventListener('abort', () => track.stop());
    track.addEventListener('ended', () => this.#fail(says.cameraStopped()), { signal });
    // Not before now: a camera that is refused mustn't move the page.
    this.scrollIntoView({ block: 'nearest' });
    this.#video.srcObject = stream;
    this.facesUser = track.getSettings().facingMode !== 'environment';
    const [{ findViews }] = await Promise.all([loadScanner(), this.#video.play()]);
    while (!signal.aborted) {
      const frame = this.#frame();
      if (frame) {
        const [outline] = await findViews(frame);
        this.seen = { width: frame.width, height: frame.height, outline };
      }
      await new Promise((resolve) => setTimeout(resolve, REST));
    }
  }

  #frame(): Picture | undefined {
    const { videoWidth, videoHeight } = this.#video;
    return videoWidth
      ? loadScanner.loaded?.pictureOf(this.#video, videoWidth, videoHeight)
      : undefined;
  }

  #capture(): void {
    const picture = this.#frame();
    if (!picture) return;
    const detail: Capture = { picture, outline: this.seen?.outline, isByHand: true };
    this.dispatchEvent(new CustomEvent('capture', { detail }));
  }

  #fail(detail: Message): void {
    this.dispatchEvent(new CustomEvent('failure', { detail }));
  }

  /** Space works a focused button by itself. This is for when nothing has the focus. */
  #onKey(event: KeyboardEvent): void {
    if (event.key !== ' ' || event.target !== this.ownerDocument.body || !isFree(event)) return;
    event.preventDefault();
    this.#capture();
  }
}
