import { facing } from '../../model/pictures/scene/camera.js';
import type { Viewpoint } from '../../model/pictures/scene/camera.js';
import { prefersStillness } from '../base/visibility.js';
import { cancelTick, requestTick } from '../canvas/frame-loop.js';

/** In milliseconds. */
const DURATION = 300;

export interface Camera {
  readonly viewpoint: Viewpoint;
  lookFrom(viewpoint: Viewpoint): void;
}

/** Swings a camera round by the shortest way, and leaves its zoom alone. */
export class Swing {
  readonly #camera: Camera;
  #timer?: ReturnType<typeof setTimeout>;
  #tick?: (now: number) => void;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  /** @param delay In milliseconds. */
  to(target: Viewpoint, delay = 0): void {
    this.stop();
    this.#timer = setTimeout(() => this.#begin(target), delay);
  }

  stop(): void {
    clearTimeout(this.#timer);
    if (this.#tick) cancelTick(this.#tick);
  }

  #begin(target: Viewpoint): void {
    const camera = this.#camera;
    const from = camera.viewpoint;
    let began: number | undefined;
    const tick = (now: number): void => {
      began ??= now;
      const share = prefersStillness() ? 1 : Math.min(1, (now - began) / DURATION);
      const eased = 1 - (1 - share) ** 3;
      camera.lookFrom({ ...facing(from, target, eased), zoom: camera.viewpoint.zoom });
      if (share < 1) requestTick(tick);
    };
    this.#tick = tick;
    requestTick(tick);
  }
}
