import { loadFinder } from '../base/on-demand.js';
import type { StoreElement } from '../base/store-element.js';
import { Visibility } from '../base/visibility.js';
import type { Choices } from '../../model/workspace/finding/choices.js';

/** Says how many positions the chosen moves reach. It counts only while its element can be seen. */
export class ReachLine {
  text = '';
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
  }

  refresh(choices: Choices): void {
    const { journal } = this.#host.store;
    const { means, turns, leftOut } = choices;
    const names = means === 'names' || means === 'both' ? [journal.id, journal.notes.length] : [];
    const inputs = [journal.puzzle, means, turns, leftOut, ...names];
    if (!this.#visibility.seen || inputs.every((input, i) => input === this.#countedFor[i])) return;
    this.#countedFor = inputs;
    this.#running?.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.text = 'Counting positions…';
    void loadFinder()
      .then(({ reachInWords }) => reachInWords(journal, choices, signal))
      .catch(({ message }: Error) => message)
      .then((text) => {
        if (signal.aborted) return;
        this.#running = undefined;
        this.text = text;
        this.#host.requestUpdate();
      });
  }
}
