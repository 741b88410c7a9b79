import { html } from 'lit';
import type { ReactiveController, TemplateResult } from 'lit';
import type { StoreElement } from '../base/store-element.js';
import { redoShown, undoShown } from '../input/shortcuts.js';
import { icon } from '../base/icon.js';
import { standInOf } from '../../model/workspace/store/shown-cube.js';

/** The label, the store's method, and an icon in place of the label. */
const BUTTONS = [
  ['Undo all', 'undoAll', 'M1 3h2v10H1zm8 0v10L3 8zm6 0v10L9 8z'],
  ['Undo group', 'undoGroup', 'M8 3v10L2 8zm6 0v10L8 8z'],
  ['Undo', 'undo'],
  ['Redo', 'redo'],
  ['Redo group', 'redoGroup', 'M2 3v10l6-5zm6 0v10l6-5z'],
  ['Redo all', 'redoAll', 'M1 3v10l6-5zm6 0v10l6-5zm6 0h2v10h-2z'],
] as const;

/** Undo and Redo: of a step, of a group, or of all. */
export class HistoryBar implements ReactiveController {
  readonly #host: StoreElement;
  /** The button that was last pressed, which may since have been disabled. */
  #pressed?: HTMLButtonElement;

  constructor(host: StoreElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    // A disabled button drops the focus, and with it the shortcut keys.
    if (this.#pressed?.disabled) this.#pressed.parentElement?.focus({ preventScroll: true });
    this.#pressed = undefined;
  }

  render(): TemplateResult {
    const { store } = this.#host;
    const { position, length } = store;
    const standIn = standInOf(store.work);
    const strokes: Record<string, unknown> = {
      Undo: standIn?.undo(store.work),
      Redo: standIn?.redo(store.work),
    };
    const buttons = BUTTONS.map(([label, method, path]) => {
      const canPress = standIn ? strokes[label] : position !== (label[0] === 'U' ? 0n : length);
      const onClick = (event: Event): void => {
        this.#pressed = event.currentTarget as HTMLButtonElement;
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
    return html`<div class="group" role="group" aria-label="History" tabindex="-1">
      ${buttons}
    </div>`;
  }
}
