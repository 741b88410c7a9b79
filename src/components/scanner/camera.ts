import type { Outline } from '../../model/scan/grid.js';
import type { Picture } from '../../model/scan/picture.js';
import type { Notice } from '../messages/notice.js';
import { loadScanner } from '../base/on-demand.js';
import type { Scanning } from './album.js';

const INSTEAD = 'or choose photos instead.';
const REFUSALS: Record<string, string> = {
  NotAllowedError: `The camera was refused. Allow it in the browser's settings for this page, ${INSTEAD}`,
  NotFoundError: `No camera was found. Connect one, ${INSTEAD}`,
  NotReadableError: `The camera did not start. Close whatever else is using it, ${INSTEAD}`,
};
/** Between one search and the next, in milliseconds. */
const REST = 40;

/** The camera, and the grid that is found in what it sees. */
export class Camera {
  video?: HTMLVideoElement;
  scanning?: Scanning;
  /** The size of the last frame that was searched, and the face in it. */
  seen?: { width: number; height: number; outline?: Outline };
  /** Whether it looks at the user, who then expects a mirror. What is read is never mirrored. */
  facesUser = false;
  #stream?: MediaStream;
  readonly #notice: Notice;
  readonly #onChange: () => void;

  constructor(notice: Notice, onChange: () => void) {
    this.#notice = notice;
    this.#onChange = onChange;
  }

  async start(): Promise<void> {
    if (this.video) return;
    const video = Object.assign(document.createElement('video'), {
      muted: true,
      playsInline: true,
    });
    this.video = video;
    this.#notice.say('');
    try {
      if (!navigator.mediaDevices)
        throw new Error(
          `Only a secure page may use the camera. Open this one by https, ${INSTEAD}`,
        );
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: 'environment', width: 1280 },
      });
      const [track] = stream.getVideoTracks();
      if (this.video !== video) return track.stop();
      this.#stream = video.srcObject = stream;
      this.facesUser = track.getSettings().facingMode !== 'environment';
      track.onended = () =>
        this.#fail(new Error(`The camera has stopped. Start it again, ${INSTEAD}`));
      [this.scanning] = await Promise.all([loadScanner(), video.play()]);
      while (this.video === video) {
        const picture = this.frame();
        const outline = picture && (await this.scanning.inWorker('findFaces', { picture }))[0];
        if (picture && this.video === video) this.seen = { ...picture, outline };
        this.#onChange();
        await new Promise((resolve) => setTimeout(resolve, REST));
      }
    } catch (error) {
      if (this.video === video) this.#fail(error as Error);
    }
  }

  /** Lets go of the camera. */
  stop(): void {
    if (!this.video) return;
    this.#stream?.getTracks().forEach((track) => track.stop());
    this.video = this.seen = this.#stream = undefined;
    this.#onChange();
  }

  /** What it sees now. */
  frame(): Picture | undefined {
    const { video } = this;
    return video?.videoWidth
      ? this.scanning?.pictureOf(video, video.videoWidth, video.videoHeight)
      : undefined;
  }

  #fail(error: Error): void {
    this.stop();
    this.#notice.fail(REFUSALS[error.name] ?? error);
  }
}
