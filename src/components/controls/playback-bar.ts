import { css, html, nothing } from 'lit';
import type { ReactiveController, TemplateResult } from 'lit';
import type { StoreElement } from '../base/store-element.js';
import { timelineOf } from '../drawing/timeline.js';
import { playThrough } from '../player/play-through.js';
import type { Playback } from '../player/playback.js';
import { renderScrubber } from '../player/scrubber.js';
import { addStyles } from '../styles/add-styles.js';
import { icon, PAUSE, PLAY } from '../base/icon.js';
import { standInOf } from '../../model/workspace/store/shown-cube.js';

const SPEEDS = [0.5, 1, 2, 4, 8];

const styles = css`
  .playback {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .playback button {
    min-width: 44px;
    border-radius: 22px;
    background: var(--raised);
    color: var(--accent);
  }
  .playback input {
    flex: 1;
    min-width: 0;
  }
`;

/** Play, its speed and the scrubber. `<rubik-controls>` fetches them with the first step of a history. */
export class PlaybackBar implements ReactiveController {
  readonly #host: StoreElement;
  #playing?: AbortController;
  #playback?: Playback;
  #speed = 1;

  constructor(host: StoreElement) {
    this.#host = host;
    addStyles(host, styles);
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.#host.closest('[inert]')) this.#playing?.abort();
  }

  hostDisconnected(): void {
    this.#playing?.abort();
  }

  /** Undefined while there is nothing to play. */
  render(): TemplateResult | typeof nothing | undefined {
    const { store } = this.#host;
    // A player has its own playback.
    if (store.workspace.locked) return nothing;
    if (!store.length || standInOf(store.work)) return;
    const label = this.#playing ? 'Pause' : 'Play';
    const scrub = (position: number): void => {
      store.seek(position < Number(store.length) ? position : store.length);
      timelineOf(store).jump();
    };
    const onSpeed = (event: Event): void =>
      void (this.#speed = +(event.target as HTMLSelectElement).value);
    return html`<div class="playback">
      <button part="button" aria-label=${label} title=${label} @click=${() => this.#toggle()}>
        ${icon(this.#playing ? PAUSE : PLAY)}
      </button>
      ${renderScrubber(store, scrub, (isGripped) => this.#playback?.grip(isGripped))}
      <select aria-label="Speed" @change=${onSpeed}>
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === this.#speed}>${speed}×</option>`)}
      </select>
    </div>`;
  }

  #toggle(): void {
    if (this.#playing) return this.#playing.abort();
    const playing = (this.#playing = new AbortController());
    playing.signal.onabort = () => {
      this.#playing = this.#playback = undefined;
      this.#host.requestUpdate();
    };
    this.#host.requestUpdate();
    this.#playback = playThrough(this.#host.store, playing, { speed: () => this.#speed });
  }
}
