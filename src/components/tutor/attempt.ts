import { html, nothing } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { practiceMessages as words } from '../../model/messages/en/practice.js';
import { inWords } from '../../model/messages/message.js';
import { giveUp, startClock, stopClock } from '../../model/workspace/practice/commands.js';
import { attemptShown, clockOf } from '../../model/workspace/practice/feature.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { FocusKeeper } from '../base/focus-keeper.js';
import { button } from './button.js';
import { partStyles } from './styles.js';

const TICK_MS = 100;

/** `<rubik-attempt>`: the scramble for a real cube, and then the clock. Space starts and stops it. */
export class RubikAttempt extends FocusKeeper {
  static override styles: CSSResultGroup = partStyles;
  static override properties: PropertyDeclarations = { lastTick: { state: true } };
  static override mainControls = ['.start', '.done', '.clock'];

  /** The time on the clock when it was last read. A new value has the element drawn again. */
  declare private lastTick?: number;

  protected override follow(store: CubeStore, signal: AbortSignal): void {
    super.follow(store, signal);
    const ticker = setInterval(() => (this.lastTick = clockOf(store.work)), TICK_MS);
    signal.addEventListener('abort', () => clearInterval(ticker));
  }

  protected override render(): TemplateResult | typeof nothing {
    const { store } = this;
    const attempt = attemptShown(store.work);
    const ms = clockOf(store.work);
    if (!attempt) return nothing;
    if (ms === undefined) {
      return html`<div class="row nowrap small">
        <p class="soft scramble grow" tabindex="0">${inWords(words.scramble(attempt.scramble))}</p>
        ${button(words.startClock(), () => store.dispatch(startClock()), { kind: 'start' })}
      </div>`;
    }
    return html`<div class="row even small">
      <b class="clock mono" role="timer" tabindex="-1">${inWords(words.clock({ ms }))}</b>
      ${attempt.isTurned ? nothing : button(words.done(), () => store.dispatch(stopClock()), { kind: 'done' })}
      ${button(words.giveUp(), () => store.dispatch(giveUp()))}
    </div>`;
  }
}
