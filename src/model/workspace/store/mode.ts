import type { Message } from '../../messages/message.js';
import type { ChangeCause, Command, DraftWork } from './command.js';
import type { Work } from './workspace.js';

/** What a click on a sticker would do. */
export interface StickerAction {
  /** The sticker and the deed. */
  readonly label: Message;
  readonly command?: Command;
}

/** A cube that the views show in place of the journal's, and that the user edits by strokes. */
export interface StandIn {
  /** For each slot as held, its colour, or -1 for none. */
  colors(work: Work): readonly number[];
  /** Whether nobody has set to work on it yet. A swipe over it is then a scroll. */
  isUntouched(work: Work): boolean;
  /** @param goesOn Whether a drag has come here from another sticker. */
  stroke(slot: number, goesOn: boolean): Command;
  /** What a key, in lower case, does. */
  key(work: Work, key: string): Command | undefined;
  /** Undo and Redo, where there is something to do. */
  undo(work: Work): Command | undefined;
  redo(work: Work): Command | undefined;
  /** Makes the journal hold this cube. Throws a `RangeError`, with the reason, if no cube looks so. */
  apply(work: DraftWork): ChangeCause;
}

/** How the views behave while a feature has them to itself. */
export interface Mode {
  /** The line under the net. */
  caption(work: Work): Message;
  /** The switch that the controls show for it, where an element offers its feature. */
  readonly switch?: { label(): Message; enter(): Command };
  /** Takes a slot as the puzzle is held. Without this, clicks and drags do nothing. */
  click?(work: Work, slot: number): StickerAction;
  readonly standIn?: StandIn;
}
