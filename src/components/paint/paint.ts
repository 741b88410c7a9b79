import { applyDraft } from '../../model/paint/apply.js';
import { BLANK, NO_COLORS, printColors, readPainting } from '../../model/paint/read.js';
import type { Colors } from '../../model/paint/read.js';
import { infer } from '../../model/paint/infer.js';
import type { Inference } from '../../model/paint/infer.js';
import { slotName } from '../../model/puzzle/pieces.js';
import { mod } from '../../model/math/numbers.js';
import { CURSOR_COLOR, FAULT_COLOR } from '../../model/scene/sticker-style.js';
import { CUBE } from '../../model/solver/cubie.js';
import type { Easel } from '../../model/store/view-state.js';
import type { StoreElement } from '../base/store-element.js';

const DOUBT_COLOR = '#ffffff';
const { colorLetters, colorNames } = CUBE.shape;

/** Paints a 3x3x3. The draft lies in the store's view state, and the views show it on an easel. */
export class Paint {
  /** The colour that a stroke gives, or `BLANK` to rub out. */
  brush = 0;
  /** The sticker that the next typed letter paints. */
  cursor = 0;
  readonly #host: StoreElement;
  readonly #earlier: { painting: string; cursor: number }[] = [];
  #inferred?: Inference & { key: string };

  constructor(host: StoreElement) {
    this.#host = host;
  }

  get draft(): Colors {
    return readPainting(this.#host.store.view.painting ?? '');
  }

  /** The stickers that a scan wasn't sure of, and that haven't been painted since. */
  get doubtful(): number[] {
    return Array.from(
      this.#host.store.view.painting?.matchAll(/[A-Z]/g) ?? [],
      ({ index }) => index,
    );
  }

  get inference(): Inference {
    const { view, journal } = this.#host.store;
    const key = `${view.painting} ${journal.hold}`;
    if (this.#inferred?.key !== key) this.#inferred = { ...infer(this.draft, journal.hold), key };
    return this.#inferred;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Puts the draft on the easel, a blank one if there is none. */
  show(): void {
    const { view } = this.#host.store;
    if (view.painting === undefined) return this.start(NO_COLORS);
    view.set({ easel: this.#easel(), setup: false, picked: undefined, faulty: undefined });
  }

  hide(): void {
    this.#host.store.view.set({ easel: undefined });
  }

  /** Puts another draft in place of this one, which Undo brings back. */
  start(draft: Colors, doubtful: readonly number[] = [], cursor = 0): void {
    this.#remember();
    this.cursor = cursor;
    this.#set(draft, doubtful);
  }

  /** Reads facelets. Symbols that aren't colours go by the centres of the cube as it is held. */
  read(text: string): void {
    const { hold } = this.#host.store.journal;
    const draft = readPainting(text, hold);
    this.start(draft, [], Math.max(0, draft.indexOf(BLANK)));
  }

  undo(): void {
    const last = this.#earlier.pop();
    if (!last) return;
    this.cursor = last.cursor;
    this.#host.store.view.set({ painting: last.painting });
    this.show();
  }

  drop(): void {
    this.#remember();
    this.#host.store.view.set({ painting: undefined, easel: undefined });
  }

  /** Makes the cube look like the draft, in one step. Throws if no pieces do. */
  apply(): void {
    this.#host.store.dispatch(applyDraft(this.inference.colors));
    this.drop();
  }

  #remember(): void {
    const { painting } = this.#host.store.view;
    if (painting !== undefined) this.#earlier.push({ painting, cursor: this.cursor });
  }

  #set(draft: Colors, doubtful: readonly number[]): void {
    const painting = printColors(draft).replace(/./g, (letter, slot: number) =>
      doubtful.includes(slot) ? letter.toUpperCase() : letter,
    );
    this.#host.store.view.set({ painting });
    this.show();
  }

  #stroke(slot: number, color: number, cursor: number, goesOn = false): void {
    const { draft } = this;
    if (goesOn && draft[slot] === color) return;
    if (!goesOn) this.#remember();
    this.cursor = mod(cursor, 54);
    this.#set(
      draft.with(slot, color),
      this.doubtful.filter((other) => other !== slot),
    );
  }

  #press(key: string, withControl: boolean): boolean {
    const { cursor } = this;
    const step = { arrowright: 1, arrowleft: -1, arrowdown: 3, arrowup: -3 }[key];
    if (withControl) {
      if (key === 'z') this.undo();
      return key === 'z';
    }
    if (key === 'escape') this.hide();
    else if (key === 'backspace') this.#stroke(mod(cursor - 1, 54), BLANK, cursor - 1);
    else if (step) {
      this.cursor = mod(cursor + step, 54);
      this.show();
    } else if ([...colorLetters, '.'].includes(key))
      this.#stroke(cursor, colorLetters.indexOf(key), cursor + 1);
    else return false;
    return true;
  }

  #easel(): Easel {
    const { draft, doubtful, cursor } = this;
    const { colors, faults } = this.inference;
    const faulty = faults.flatMap(({ facelets }) => facelets);
    const isForced = (slot: number): boolean => colors[slot] !== draft[slot];
    const ringOf = (slot: number): string | undefined => {
      if (faulty.includes(slot)) return FAULT_COLOR;
      if (doubtful.includes(slot)) return DOUBT_COLOR;
      return slot === cursor && draft.includes(BLANK) ? CURSOR_COLOR : undefined;
    };
    return {
      stickers: colors.map((color, slot) => ({
        color,
        ring: ringOf(slot),
        label: doubtful.includes(slot) ? '?' : isForced(slot) ? '•' : undefined,
      })),
      describe: (slot) => {
        const note = doubtful.includes(slot) ? ' (unsure)' : isForced(slot) ? ' (filled in)' : '';
        const deed = this.brush === BLANK ? 'rub it out' : `paint it ${colorNames[this.brush]}`;
        return `${slotName(CUBE, slot)}, ${colorNames[colors[slot]] ?? 'blank'}${note}: ${deed}`;
      },
      paint: (slot, goesOn) => this.#stroke(slot, this.brush, slot + 1, goesOn),
      press: (key, withControl) => this.#press(key, withControl),
    };
  }
}
