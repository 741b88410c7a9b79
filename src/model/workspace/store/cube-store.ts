import { started } from '../../journal/first-state.js';
import type { ReadonlyJournal } from '../../journal/journal.js';
import { loadable } from '../../journal/loadable.js';
import { save } from '../../journal/save.js';
import { puzzleNamed } from '../../puzzles/registry.js';
import { arrowsOf, heldColors, holdName, holdNamed, lettersOf } from '../../core/puzzle/hold.js';
import { printStep } from '../../text/rbk/print.js';
import { analyze } from '../../core/sequence/stats.js';
import type { SequenceStats } from '../../core/sequence/stats.js';
import { requireOptions, requireText } from '../../core/errors/options.js';
import { apply } from './apply.js';
import { differenceOf } from './change.js';
import type { Change } from './change.js';
import type { ChangeCause, Command } from './command.js';
import { assign, runAlg, runRbk, seek, play } from './commands.js';
import { changePuzzle, load, newWork, reset } from './fresh-start.js';
import type { Work, Workspace } from './workspace.js';
import { errorOf } from '../../messages/errors.js';
import { storeMessages } from '../../messages/en/store.js';
import { stepsBetween } from './steps-between.js';
import { journalInColors } from './shown-cube.js';

export interface CubeStoreOptions {
  /** `'3x3x3'` by default. Also `'2x2x2'`…, `'megaminx'` and `'dodecaminx-5'`…. */
  puzzle?: string;
}

/** A named sequence. `comment` and `stats` are worked out when first read. */
export interface Definition {
  readonly name: string;
  /** Its moves as they were written. */
  readonly source: string;
  /** The generated comment, such as `'0+12 6 6'`. */
  readonly comment: string;
  readonly stats: SequenceStats;
}

/** Fired once after each command that changes a store. */
export interface CubeChangeEvent extends Event {
  readonly cause: ChangeCause;
}

/** The event that `subscribe` listens to. */
const UPDATE = 'rubik-net:update';

/** `EventTarget`, with the type of the `change` event known. */
interface StoreEvents extends EventTarget {
  addEventListener(
    type: 'change',
    listener: (event: CubeChangeEvent) => void,
    options?: Parameters<EventTarget['addEventListener']>[2],
  ): void;
  addEventListener(...parameters: Parameters<EventTarget['addEventListener']>): void;
  removeEventListener(
    type: 'change',
    listener: (event: CubeChangeEvent) => void,
    options?: Parameters<EventTarget['removeEventListener']>[2],
  ): void;
  removeEventListener(...parameters: Parameters<EventTarget['removeEventListener']>): void;
}

/**
 * A puzzle with its history and named sequences. Every change applies whole or not at all, and is
 * followed by one `change` event.
 */
export class CubeStore extends (EventTarget as new () => StoreEvents) {
  #workspace: Workspace;
  #revision = 0;
  #subscribers = 0;

  constructor(options: CubeStoreOptions = {}) {
    super();
    requireOptions(options, ['puzzle']);
    const { puzzle = '3x3x3' } = options ?? {};
    this.#workspace = {
      work: newWork(started({ puzzle: puzzleNamed(puzzle) })),
      person: { appearance: {}, features: {} },
      starts: 0,
      viewResets: 0,
      offers: [],
      appearance: {},
    };
  }

  /** The puzzle's name. Setting another starts afresh on it. */
  get puzzle(): string {
    return this.journal.puzzle.name;
  }

  set puzzle(name: string) {
    this.dispatch(changePuzzle(puzzleNamed(name)));
  }

  get title(): string {
    return this.journal.title;
  }

  set title(title: string) {
    requireText(title);
    this.dispatch(assign('title', title));
  }

  /** The faces on top and in front, such as `'wg'`. A change of hold isn't in the history. */
  get hold(): string {
    return holdName(this.journal.puzzle, this.journal.hold);
  }

  set hold(name: string) {
    this.dispatch(assign('hold', holdNamed(this.journal.puzzle, name)));
  }

  /** The mapping that `play` uses unless it is given another. */
  get mapping(): string {
    return holdName(this.journal.puzzle, this.journal.mapping);
  }

  set mapping(name: string) {
    this.dispatch(assign('mapping', holdNamed(this.journal.puzzle, name)));
  }

  /** A colour letter for each sticker, as held, in facelet order. */
  get colors(): string {
    return lettersOf(this.journal.puzzle, heldColors(this.journal));
  }

  /** For each colour letter, the clockwise turns of its centre. Empty on even sizes. */
  get arrows(): Record<string, number> {
    const { puzzle, stickers } = this.journal;
    const arrows = arrowsOf(puzzle, stickers);
    return Object.fromEntries(
      arrows.map((turns, face) => [puzzle.shape.colorLetters[face], turns]),
    );
  }

  get definitions(): Definition[] {
    const { puzzle, names } = this.journal;
    return Array.from(names.values(), ({ name, source, sequence }) => ({
      name,
      source,
      get comment(): string {
        return analyze(puzzle, sequence).comment;
      },
      get stats(): SequenceStats {
        return analyze(puzzle, sequence).stats;
      },
    }));
  }

  /** How many steps of the history lie before the cursor. */
  get position(): bigint {
    return this.journal.history.position;
  }

  /** How many steps the history has, those that could be redone included. */
  get length(): bigint {
    return this.journal.history.length;
  }

  /** Runs .rbk text on the present puzzle. Bad text throws a `ParseError`, and nothing runs. */
  runRbk(text: string): void {
    this.dispatch(runRbk(text));
  }

  /** Runs standard notation on the puzzle as it is held, as one group. */
  runAlg(alg: string): void {
    this.dispatch(runAlg(alg));
  }

  /** Runs a named sequence, as one group. */
  play(name: string, mapping: string = this.mapping): void {
    this.dispatch(play(name, holdNamed(this.journal.puzzle, mapping)));
  }

  /** Moves the cursor. A position past either end stops there. */
  seek(position: number | bigint): void {
    if (typeof position !== 'bigint' && !Number.isInteger(position)) {
      throw errorOf(RangeError, storeMessages.notAPosition({ given: position }));
    }
    this.dispatch(seek(BigInt(position)));
  }

  undo(): void {
    this.seek(this.position - 1n);
  }

  redo(): void {
    this.seek(this.position + 1n);
  }

  undoGroup(): void {
    this.seek(this.journal.history.previousBorder());
  }

  redoGroup(): void {
    this.seek(this.journal.history.nextBorder());
  }

  undoAll(): void {
    this.seek(0);
  }

  redoAll(): void {
    this.seek(this.length);
  }

  /** The whole history as .rbk moves, lazily: `'1R'`, `'3W'`, …. */
  *turns(): Generator<string, void> {
    const { puzzle, history } = this.journal;
    for (const step of history.steps()) yield* printStep(puzzle, step);
  }

  /** Puts everything but the choice of puzzle back to its first state. */
  reset(): void {
    this.dispatch(reset());
  }

  /** Starts afresh with .rbk text. Bad text throws a `ParseError`, and everything stays. */
  load(text: string): void {
    this.dispatch(load(text));
  }

  /**
   * .rbk text that `load` turns back into the same title, puzzle, colours, names, history and hold. Throws a
   * `RangeError` if that is past the limits of a text.
   */
  save(): string {
    return loadable(save(journalInColors(this.work)), this.journal);
  }

  /** @internal */
  get workspace(): Workspace {
    return this.#workspace;
  }

  /** @internal */
  get work(): Work {
    return this.#workspace.work;
  }

  /** @internal */
  get journal(): ReadonlyJournal {
    return this.work.journal;
  }

  /** @internal That of the last change. */
  get revision(): number {
    return this.#revision;
  }

  /** @internal */
  dispatch(command: Command): void {
    const before = this.#workspace;
    const [after, cause] = apply(before, command);
    if (after === before && !cause) return;
    this.#workspace = after;
    const revision = ++this.#revision;
    if (this.#subscribers) {
      const steps = stepsBetween(before, after);
      const change: Change = { ...differenceOf(before, after), revision, after, cause, steps };
      this.dispatchEvent(new CustomEvent(UPDATE, { detail: change }));
    }
    if (cause) this.dispatchEvent(Object.assign(new Event('change'), { cause }));
  }

  /** @internal Hears of every change, also of those that programs aren't told of, until the signal is aborted. */
  subscribe(listener: (change: Change) => void, signal: AbortSignal): void {
    this.#subscribers++;
    signal.addEventListener('abort', () => this.#subscribers--);
    this.addEventListener(UPDATE, (event) => listener((event as CustomEvent<Change>).detail), {
      signal,
    });
  }
}

/** The store of every element that is given no other. */
export const defaultStore: CubeStore = /* @__PURE__ */ new CubeStore();
