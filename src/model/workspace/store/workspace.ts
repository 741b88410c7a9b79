import type { ReadonlyJournal } from '../../journal/journal.js';
import type { Notation } from '../../journal/log.js';
import type { Fault, Painting } from '../painting/painting.js';
import type { Hold } from '../../core/puzzle/hold.js';
import type { Marks } from '../../core/puzzle/marks.js';
import type { Turn } from '../../core/puzzle/shape.js';
import type { Appearance } from '../../pictures/scene/look.js';
import type { Viewpoint } from '../../pictures/scene/perspective.js';
import type { Sequence } from '../../core/sequence/sequence.js';
import type { Words } from '../../messages/words.js';
import type { Scores } from '../../teaching/scores.js';

/** What the views show, and what a click on a sticker means. */
export type Mode = 'turning' | 'setup' | 'painting' | 'following' | 'ignoring';

/** Turns to be made one by one, such as a solution. See `guide.ts` for how far along it the cube is. */
export interface Guide {
  /** The position in the history that the turns begin at. */
  readonly start: bigint;
  /** In the puzzle's own frame. */
  readonly turns: readonly Turn[];
  /** Whether it is proved that no solution is shorter. */
  readonly optimal: boolean;
  /** Whether it restores the arrows too. */
  readonly arrows: boolean;
  /** The parts of a long solution, in order, with how many of the turns each has. */
  readonly stages?: readonly { readonly name: string; readonly length: number }[];
}

/** One try at a stage or a case, in Practice. */
export interface Attempt {
  /** The stage's number. */
  readonly stage: number;
  /** The case's title. Without one, it is the whole stage. */
  readonly title?: string;
  /** How to set a real cube up, in words. */
  readonly scramble: string;
}

/** Where a lesson stands. Its steps follow from the method and the facelets, so they aren't kept. */
export interface Lesson {
  /** The name of a built-in method, or the text of one. */
  readonly method: string;
  /** The puzzle as it was held at the start. */
  readonly facelets: string;
  /** How many of its turns are done. */
  readonly done: number;
  /** What the learner does: read of the stage's goal, look at the step, be shown its turns, or try it. */
  readonly phase: 'goal' | 'look' | 'turns' | 'try';
  /** While trying, how much is told: the piece, then the sequence, then the turns. */
  readonly hints: number;
  readonly attempt?: Attempt;
}

/** What a tutor has the views show. */
export interface Teaching {
  /** The stickers that aren't dimmed, and those of the pieces in hand. */
  readonly lit: readonly number[];
  readonly inHand: readonly number[];
  /** Where those belong, and the next turn, in the puzzle's own frame. */
  readonly places: readonly number[];
  readonly turn?: Turn;
}

/** One piece of work: what autosave keeps, what a link holds and what Bring back restores. */
export interface Work {
  /** How it began, until the user types or turns something in it and so makes it their own. */
  readonly source: 'blank' | 'opened' | 'own';
  readonly journal: ReadonlyJournal;
  readonly mode: Mode;
  readonly editorText: string;
  readonly commandText: string;
  /** The language that text is read and shown in. */
  readonly notation: Notation;
  readonly appearance: Appearance;
  /** The views show it only in the mode `painting`. */
  readonly painting?: Painting;
  /** What Undo goes back through while painting, the latest last. */
  readonly earlierPaintings: readonly Painting[];
  /** What Redo goes on through, the next last. */
  readonly laterPaintings: readonly Painting[];
  readonly guide?: Guide;
  readonly lesson?: Lesson;
  /** Two opposite colours that the user's real cube has the other way round from the one that is shown. */
  readonly exchanged?: readonly number[];
  readonly scores?: Scores;
}

/** A search that is under way for the cube as it is. It is over once it is gone from the workspace. */
export interface Search {
  readonly id: symbol;
  readonly goal: 'solution' | 'name' | 'scramble' | 'sequences';
  /** How much of the large tables is ready, from 0 to 1. */
  readonly tables?: number;
  /** No solution has this many turns, or fewer. */
  readonly ruledOut?: number;
  /** How long the next length should take. */
  readonly nextMs?: number;
}

/** A name as it would be played. */
export interface Use {
  readonly name: string;
  readonly mapping: Hold;
  readonly backwards?: boolean;
}

/** A name, or moves that have none. */
export type Preview = Use | { readonly name?: undefined; readonly sequence: Sequence };

/** All that a store holds. Only a command changes it. */
export interface Workspace {
  readonly work: Work;
  /** What Bring back restores. */
  readonly replaced?: Work;
  /** What Reset goes back to, if an author has set a state. */
  readonly first?: ReadonlyJournal;
  readonly marks?: Marks;
  /** Where the 3D views look from, unless they say so themselves, and whether they add the far side. */
  readonly camera?: Viewpoint;
  readonly backView?: boolean;
  readonly words?: Words;
  /** Whether the views only show, as they do in a player. */
  readonly locked?: boolean;
  /** The slot picked in Setup, in the puzzle's own frame. */
  readonly picked?: number;
  /** The stickers whose pieces don't matter to Find. */
  readonly ignored?: readonly number[];
  /** The colour that a stroke paints, or `BLANK` to rub out. */
  readonly brush: number;
  /** What the views show the effect of, without its being played. */
  readonly preview?: Preview;
  readonly teaching?: Teaching;
  readonly search?: Search;
  /** Why the last search came to nothing, where that isn't the cube's fault. */
  readonly searchFailure?: string;
  /** Why the cube can't be solved. Its slots are in the puzzle's own frame. */
  readonly diagnosis?: readonly Fault[];
}

/** What an author says about the look. */
export type AuthorsLook = Appearance & Pick<Workspace, 'marks' | 'camera' | 'backView'>;

/** The painting, if the views show it in place of the journal's cube. */
export const paintingShown = ({ mode, painting }: Work): Painting | undefined =>
  mode === 'painting' ? painting : undefined;
