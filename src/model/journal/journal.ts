import type { Hold, Pose } from '../core/puzzle/hold.js';
import type { Arrangement, Puzzle } from '../core/puzzle/puzzle.js';
import { applyNote } from '../text/rbk/program.js';
import type { Moves, NamedSequence, Note, Program } from '../text/rbk/program.js';
import { runInOwnFrame } from '../core/sequence/effect.js';
import { History } from './history.js';
import type { ReadonlyHistory } from './history.js';

/** A journal without the means to change it. This is all that elements get of one. */
export interface ReadonlyJournal
  extends Pose, Readonly<Pick<Journal, 'start' | 'title' | 'mapping' | 'firstHold'>> {
  readonly history: ReadonlyHistory;
  readonly notes: readonly Note[];
  readonly names: ReadonlyMap<string, NamedSequence>;
}

/** All that has been run on one puzzle, in order. It is what Save writes. */
export class Journal implements ReadonlyJournal {
  readonly puzzle: Puzzle;
  /** What was done before the history began. Undo doesn't reach it. */
  readonly start?: Moves;
  readonly history: History;
  /** Definitions and comments in the order entered, redefinitions included. */
  readonly notes: Note[] = [];
  readonly names = new Map<string, NamedSequence>();
  title = '';
  mapping: Hold = 0;
  /** The hold at position 0. The history's rotations come on top of it. */
  firstHold: Hold = 0;

  constructor(puzzle: Puzzle, start?: Moves) {
    const stickers = puzzle.solved();
    if (start) runInOwnFrame(puzzle, stickers, start.sequence);
    this.puzzle = puzzle;
    this.start = start;
    this.history = new History(puzzle, stickers);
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
    this.history.add({ moves, byHand, notes: this.notes.length });
  }

  #keepComment({ comment }: Moves): void {
    if (comment) this.notes.push({ text: comment });
  }

  run({ statements, title, mapping, cursor, hold }: Program): void {
    for (const statement of statements) {
      if (!('sequence' in statement)) {
        this.notes.push(statement);
        applyNote(this.names, statement);
      } else this.add(statement);
    }
    if (cursor !== undefined && cursor < this.history.length) this.history.seek(cursor);
    this.title = title ?? this.title;
    this.mapping = mapping ?? this.mapping;
    this.hold = hold ?? this.hold;
  }
}
