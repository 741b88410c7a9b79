import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Turn } from '../../model/core/puzzle/shape.js';
import { followTo } from '../../model/workspace/following/commands.js';
import { nextTurnOf, progressOf, guideOf } from '../../model/workspace/following/feature.js';
import { stagesFrom } from '../../model/workspace/following/guide.js';
import type { Guide } from '../../model/workspace/following/guide.js';
import type { StoreElement } from '../base/store-element.js';
import { replay } from '../drawing/replay.js';
import { playThrough } from '../player/play-through.js';
import { describeHold, describeTurn } from '../../model/core/puzzle/describe.js';
import type { TurnDescription } from '../../model/messages/descriptions.js';
import { puzzleMessages } from '../../model/messages/en/puzzle.js';
import { inWords } from '../../model/messages/message.js';
import { renderWithColors } from '../messages/color-names.js';
import { paintFeature } from '../../model/workspace/painting/feature.js';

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
      !guideOf(this.#host.store.work)
    )
      return;
    if (by > 0 && !nextTurnOf(this.#host.store.work)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.#go(by);
  }

  render(guide: Guide, done: number): TemplateResult {
    const { turns } = guide;
    const { journal, work } = this.#host.store;
    const { exchanged } = paintFeature.of(work);
    const { puzzle, hold } = journal;
    const hasCentres = puzzle.size % 2 > 0;
    const withColors = renderWithColors(this.#host);
    const described = (turn: Turn): TurnDescription => describeTurn(puzzle, turn, hold, exchanged);
    const instruction = (turn: Turn): unknown =>
      withColors(puzzleMessages.turnByCentre(described(turn)));
    const turn = turns[done];
    const [stage] = stagesFrom(guide, done) ?? [];
    const words = turn
      ? html`<p class="words">${instruction(turn)}</p>
          <p class="soft">${inWords(puzzleMessages.turnHint(described(turn)))}</p>`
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
        ${hasCentres ? withColors(puzzleMessages.keepHold(describeHold(puzzle, hold, exchanged))) : 'Keep it the way round that is shown.'}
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
        ${turns.slice(done, done + MAX_PRINTED).map((turn, i) => html`<p>${done + i + 1}. ${instruction(turn)}</p>`)}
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
