import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Turn } from '../../model/core/puzzle/shape.js';
import { followTo } from '../../model/workspace/store/guide-commands.js';
import { nextTurnOf, progressOf, stagesFrom } from '../../model/workspace/store/guide.js';
import type { Guide } from '../../model/workspace/store/workspace.js';
import type { StoreElement } from '../base/store-element.js';
import { replay } from '../drawing/replay.js';
import { swatchesOf } from '../drawing/swatches.js';
import { playThrough } from '../player/play-through.js';
import { layersOf, placeOf, turnByPlace, wayOf } from '../messages/turn-words.js';

/** The time to make a turn on a real cube, in milliseconds, before the next is shown. */
const PACES = { Slow: 6000, Steady: 3000, Quick: 1200 };
/** Each step draws the list for print anew, so a very long solution prints in parts. */
const MAX_PRINTED = 300;
const KEYS: Record<string, number | undefined> = {
  ' ': 1,
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** Takes someone through a guide, a turn at a time, in words that need no notation. */
export class FollowStep {
  readonly #host: StoreElement;
  readonly #onLeave: () => void;
  #pace: keyof typeof PACES = 'Steady';
  /** The playing or the replay that is under way. */
  #running?: { controller: AbortController; isReplay: boolean };

  /** @param onLeave Called when the user wants to enter a cube anew. */
  constructor(host: StoreElement, onLeave: () => void) {
    this.#host = host;
    this.#onLeave = onLeave;
  }

  stop(): void {
    this.#running?.controller.abort();
  }

  /** Space is left to a button that has the focus, and the arrow keys to a list. */
  onKey(event: KeyboardEvent): void {
    const by = KEYS[event.key];
    const target = event.composedPath()[0] as Element;
    const isTaken = target.matches(event.key === ' ' ? 'button:not(.primary), select' : 'select');
    if (
      !by ||
      isTaken ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      !this.#host.store.work.guide
    )
      return;
    if (by > 0 && !nextTurnOf(this.#host.store.work)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.#go(by);
  }

  render(guide: Guide, done: number): TemplateResult {
    const { turns } = guide;
    const { journal } = this.#host.store;
    const { puzzle } = journal;
    const { solid, shape } = puzzle;
    const hasCentres = puzzle.size % 2 > 0;
    const swatch = swatchesOf(this.#host);
    const color = (face: number): TemplateResult => {
      const real = this.#host.store.work.exchanged?.includes(face) ? solid.opposite(face) : face;
      return html`<b class="color" .style=${swatch(real)}>${shape.colorNames[real]}</b>`;
    };
    const [top, front] = [0, shape.front].map((position) =>
      color(solid.rotateFace(journal.hold, position)),
    );
    const turn = turns[done];
    const [stage] = stagesFrom(guide, done) ?? [];
    const inWords = (turn: Turn): TemplateResult | string =>
      hasCentres
        ? html`Turn ${layersOf(turn)} the face with the ${color(turn.face)}
          centre${turn.to ? ',' : ''} ${wayOf(puzzle, turn)}.`
        : `Turn ${turnByPlace(journal, turn)}.`;
    const words = turn
      ? html`<p class="words">${inWords(turn)}</p>
          <p class="soft">
            ${hasCentres ? `It is ${placeOf(journal, turn)}.` : ''}
            ${2 * Math.abs(turn.amount) === solid.sides ? 'Either way will do.' : `Look straight at ${turn.to ? 'that face' : 'it'}, or follow the arrow.`}
          </p>`
      : html`<p class="words">
          ${turns.length ? 'Your cube is solved!' : 'This cube is solved already.'}
        </p>`;
    const isPlaying = this.#running?.isReplay === false;
    const onPace = (event: Event): void => {
      this.#pace = (event.target as HTMLSelectElement).value as keyof typeof PACES;
      if (isPlaying) this.#play();
    };
    return html`
      <p class="hold">
        ${hasCentres ? html`Keep ${top} on top and ${front} facing you.` : 'Keep it the way round that is shown.'}
      </p>
      <div class="turn" aria-live="polite" aria-atomic="true">
        <p class="count soft" ?hidden=${!turn}>
          Turn ${done + 1} of ${turns.length}${stage ? `: ${stage.name}` : ''}<progress
            aria-hidden="true"
            max=${turns.length}
            .value=${done}
          ></progress>
        </p>
        ${words}
      </div>
      <button class="primary big" aria-disabled=${!turn} @click=${() => this.#go(1)}>
        ${turn ? 'Next turn' : 'Solved'}
      </button>
      <div class="row even" ?hidden=${!turns.length}>
        <button aria-disabled=${!done} @click=${() => this.#go(-1)}>Back</button>
        <button ?hidden=${!turn} @click=${() => replay(this.#host.store, turn, this.#start(true))}>
          Replay
        </button>
        <button ?hidden=${!turn} @click=${() => (isPlaying ? this.stop() : this.#play())}>
          ${isPlaying ? 'Pause' : 'Play'}
        </button>
        <select aria-label="Pace" ?hidden=${!turn} @change=${onPace}>
          ${Object.keys(PACES).map((pace) => html`<option ?selected=${pace === this.#pace}>${pace}</option>`)}
        </select>
      </div>
      <button class="quiet" @click=${() => this.#onLeave()}>
        ${turn ? "I'm lost" : 'Solve another cube'}
      </button>
      <div class="printed">
        ${turns.slice(done, done + MAX_PRINTED).map((turn, i) => html`<p>${done + i + 1}. ${inWords(turn)}</p>`)}
      </div>
    `;
  }

  #go(by: number): void {
    this.stop();
    this.#advance(by);
  }

  #advance(by: number): void {
    const { store } = this.#host;
    store.dispatch(followTo((progressOf(store.work) ?? 0) + by));
  }

  #start(isReplay: boolean): AbortController {
    this.stop();
    const controller = new AbortController();
    this.#running = { controller, isReplay };
    controller.signal.addEventListener('abort', () => {
      this.#running = undefined;
      this.#host.requestUpdate();
    });
    this.#host.requestUpdate();
    return controller;
  }

  #play(): void {
    const { store } = this.#host;
    playThrough(store, this.#start(false), {
      speed: () => 1,
      rest: PACES[this.#pace],
      isAtEnd: () => !nextTurnOf(store.work),
      advance: () => this.#advance(1),
    });
  }
}
