import type { ReactiveController } from 'lit';
import { finderMessages } from '../../model/messages/en/finder.js';
import type { Message } from '../../model/messages/message.js';
import { usesNames } from '../../model/workspace/finding/choices.js';
import { choicesOf } from '../../model/workspace/finding/feature.js';
import { describeReach } from '../../model/workspace/finding/find.js';
import type { StoreElement } from '../base/store-element.js';
import { Visibility } from '../base/visibility.js';

/** Counts the positions that the chosen moves reach, but only while its element can be seen. */
export class ReachCount implements ReactiveController {
  message?: Message;
  readonly #host: StoreElement;
  readonly #visibility: Visibility;
  #countedFor: unknown[] = [];
  #running?: AbortController;

  constructor(host: StoreElement) {
    this.#host = host;
    this.#visibility = new Visibility(host, () => {
      if (this.#running) this.#countedFor = [];
      this.#running?.abort();
      host.requestUpdate();
    });
    host.addController(this);
  }

  hostUpdate(): void {
    const { work, journal } = this.#host.store;
    const choices = choicesOf(work);
    const names = usesNames(choices) ? [journal.id, journal.lastNote, choices.leftOut] : [];
    const inputs = [journal.puzzle, choices.means, choices.turns, ...names];
    const isCounted = inputs.every((input, index) => input === this.#countedFor[index]);
    if (isCounted || !this.#visibility.seen) return;
    this.#countedFor = inputs;
    void this.#count();
  }

  async #count(): Promise<void> {
    const { work } = this.#host.store;
    this.#running?.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.message = finderMessages.counting();
    const message = await describeReach(work.journal, choicesOf(work), signal);
    if (signal.aborted) return;
    this.#running = undefined;
    this.message = message;
    this.#host.requestUpdate();
  }
}
