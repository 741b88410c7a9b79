import type { Hold, Pose } from '../core/puzzle/hold.js';
import type { Arrangement, Puzzle } from '../core/puzzle/puzzle.js';
import { applyNote } from '../text/rbk/program.js';
import type { Moves, NamedSequence, Note, Program } from '../text/rbk/program.js';
import { runInOwnFrame } from '../core/sequence/effect.js';
import { History } from './history.js';
import type { ReadonlyHistory } from './history.js';
import { SharedList } from './shared-list.js';

/** A journal without the means to change it. This is all that elements get of one. */
export interface ReadonlyJournal
  extends Pose, Readonly<Pick<Journal, 'id' | 'start' | 'title' | 'mapping' | 'firstHold'>> {
  readonly history: ReadonlyHistory;
  readonly notes: readonly Note[];
  readonly lastNote?: Note;
  readonly names: ReadonlyMap<string, NamedSequence>;
  copy(): Journal;
}

/** All that has been run on one puzzle, in order. It is what Save writes. */
export class Journal implements ReadonlyJournal {
  /** The same in every copy, so it tells a later state of one journal from another journal. */
  readonly id: object;
  readonly puzzle: Puzzle;
  /** What was done before the history began. Undo doesn't reach it. */
  readonly start?: Moves;
  readonly history: History;
  title = '';
  mapping: Hold = 0;
  /** The hold at position 0. The history's rotations come on top of it. */
  firstHold: Hold = 0;
  #notes = new SharedList<Note>();
  /** The names after so many notes. Copies share it, until one of them adds a note and leaves the others behind. */
  #index = { names: new Map<string, NamedSequence>(), notes: 0 };

  /** @param original For `copy`. */
  constructor(puzzle: Puzzle, start?: Moves, original?: Journal) {
    this.id = original?.id ?? {};
    this.puzzle = puzzle;
    this.start = start;
    this.history = original?.history.copy() ?? new History(puzzle, puzzle.solved());
    if (start && !original) runInOwnFrame(puzzle, this.history.stickers, start.sequence);
  }

  /** A journal that can go on while this one stays as it is. It costs the same however long the history is. */
  copy(): Journal {
    const copy = new Journal(this.puzzle, this.start, this);
    copy.title = this.title;
    copy.mapping = this.mapping;
    copy.firstHold = this.firstHold;
    copy.#notes = this.#notes.copy();
    copy.#index = this.#index;
    return copy;
  }

  /** Definitions and comments in the order entered, redefinitions included. */
  get notes(): readonly Note[] {
    return this.#notes.items;
  }

  get lastNote(): Note | undefined {
    return this.#notes.last;
  }

  get names(): ReadonlyMap<string, NamedSequence> {
    return this.#ownNames();
  }

  get stickers(): Arrangement {
    return this.history.stickers;
  }

  get hold(): Hold {
    return this.puzzle.solid.compose(this.firstHold, this.history.drift);
  }

  set hold(hold: Hold) {
    const { solid } = this.puzzle;
    this.firstHold = solid.compose(hold, solid.invert(this.history.drift));
  }

  /**
   * Moves that come to nothing leave the history alone, and with it what can be redone. Their comments
   * become notes, and so do those of the lines that new moves replace.
   */
  add(moves: Moves, byHand = false): void {
    if (!moves.sequence.length) return this.#keepComment(moves);
    for (const entry of this.history.undone()) this.#keepComment(entry.moves);
    this.history.add({ moves, byHand, notes: this.#notes.length });
  }

  #keepComment({ comment }: Moves): void {
    if (comment) this.#addNote({ text: comment });
  }

  #addNote(note: Note): void {
    applyNote(this.#ownNames(), note);
    this.#notes.push(note);
    this.#index.notes++;
  }

  #ownNames(): Map<string, NamedSequence> {
    if (this.#index.notes !== this.#notes.length) {
      this.#index = { names: new Map(), notes: this.#notes.length };
      for (const note of this.notes) applyNote(this.#index.names, note);
    }
    return this.#index.names;
  }

  run({ statements, title, mapping, cursor, hold }: Program): void {
    for (const statement of statements) {
      if ('sequence' in statement) this.add(statement);
      else this.#addNote(statement);
    }
    if (cursor !== undefined && cursor < this.history.length) this.history.seek(cursor);
    this.title = title ?? this.title;
    this.mapping = mapping ?? this.mapping;
    this.hold = hold ?? this.hold;
  }
}
