import { html } from 'lit';
import type { ReactiveController, TemplateResult } from 'lit';
import type { StoreElement } from '../base/store-element.js';
import { timelineOf } from '../drawing/timeline.js';
import { redoShown, undoShown } from '../input/shortcuts.js';
import { icon, PAUSE, PLAY } from './icon.js';

/** The label, the store's method, and an icon in place of the label. */
const BUTTONS = [
  ['Undo all', 'undoAll', 'M1 3h2v10H1zm8 0v10L3 8zm6 0v10L9 8z'],
  ['Undo group', 'undoGroup', 'M8 3v10L2 8zm6 0v10L8 8z'],
  ['Undo', 'undo'],
  ['Redo', 'redo'],
  ['Redo group', 'redoGroup', 'M2 3v10l6-5zm6 0v10l6-5z'],
  ['Redo all', 'redoAll', 'M1 3v10l6-5zm6 0v10l6-5zm6 0h2v10h-2z'],
] as const;
const SPEEDS = [0.5, 1, 2, 4, 8];

/** Undo and Redo, and Play with its speed and its scrubber. */
export class HistoryBar implements ReactiveController {
  readonly #host: StoreElement;
  /** The button that was last pressed, which may since have been disabled. */
  #pressed?: HTMLButtonElement;
  #playing?: AbortController;
  #speed = 1;

  constructor(host: StoreElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    // A disabled button drops the focus, and with it the shortcut keys.
    if (this.#pressed?.disabled) this.#pressed.parentElement?.focus({ preventScroll: true });
    this.#pressed = undefined;
  }

  stop(): void {
    this.#playing?.abort();
  }

  render(): TemplateResult {
    const { store } = this.#host;
    const { position, length } = store;
    const { mode, earlierPaintings, laterPaintings } = store.work;
    const isPainting = mode === 'painting';
    const strokes: Record<string, number> = {
      Undo: earlierPaintings.length,
      Redo: laterPaintings.length,
    };
    const buttons = BUTTONS.map(([label, method, path]) => {
      const canPress = isPainting ? strokes[label] : position !== (label[0] === 'U' ? 0n : length);
      const onClick = (event: Event): void => {
        this.#pressed = event.currentTarget as HTMLButtonElement;
        this.stop();
        if (path) store[method]();
        else (method === 'undo' ? undoShown : redoShown)(store);
      };
      return html`<button
        part="button"
        aria-label=${label}
        title=${label}
        ?disabled=${!canPress}
        @click=${onClick}
      >
        ${path ? icon(path) : label}
      </button>`;
    });
    const scrub = (event: Event): void => {
      const value = +(event.target as HTMLInputElement).value;
      this.stop();
      store.seek(value < Number(length) ? Math.round(value) : length);
      timelineOf(store).jump();
    };
    const label = this.#playing ? 'Pause' : 'Play';
    const isIdle = isPainting || !length;
    return html`<div class="group" role="group" aria-label="History" tabindex="-1">${buttons}</div>
      <div class="playback">
        <button
          part="button"
          aria-label=${label}
          title=${label}
          ?disabled=${isIdle}
          @click=${() => this.#toggle()}
        >
          ${icon(this.#playing ? PAUSE : PLAY)}
        </button>
        <input
          type="range"
          aria-label="Position"
          aria-valuetext="Step ${position} of ${length}"
          max=${String(length)}
          .value=${String(position)}
          ?disabled=${isIdle}
          @input=${scrub}
        />
        <select
          aria-label="Speed"
          @change=${(event: Event) => (this.#speed = +(event.target as HTMLSelectElement).value)}
        >
          ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === 1}>${speed}×</option>`)}
        </select>
      </div>`;
  }

  async #toggle(): Promise<void> {
    if (this.#playing) return this.stop();
    const playing = (this.#playing = new AbortController());
    playing.signal.onabort = () => {
      this.#playing = undefined;
      this.#host.requestUpdate();
    };
    this.#host.requestUpdate();
    const { playThrough } = await import('../player/play-through.js');
    playThrough(this.#host.store, playing, { speed: () => this.#speed });
  }
}
