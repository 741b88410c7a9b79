import type { Hold, Pose } from '../../core/puzzle/hold.js';
import type { Turn } from '../../core/puzzle/shape.js';
import type { Message } from '../../messages/message.js';
import type { Command } from '../store/command.js';
import type { Work } from '../store/workspace.js';

/** The turn that someone is to make now. */
export interface NextTurn {
  /** In the puzzle's own frame. */
  readonly turn: Turn;
  /** It has this number, from 1, among so many turns, which may have a label. */
  readonly number: number;
  readonly count: number;
  readonly label?: Message;
  /** Whether it is the second quarter of a half turn. */
  readonly isHalfMade?: boolean;
}

/**
 * Turns to be followed one by one, as they stand in a piece of work. A solution and a lesson each give
 * one, and `follow.ts` leads along either.
 */
export interface Path {
  /** Tells it from other paths in the same work. */
  readonly name: string;
  /** Whether the puzzle is on it. */
  readonly isOn: boolean;
  /** The rest are for a puzzle that is on it. Each is missing where it doesn't apply. */
  readonly next?: NextTurn;
  readonly forward?: Command;
  readonly backward?: Command;
  readonly toEnd?: Command;
  /** The hold in which the puzzle, as it was at an earlier position of the history, is on the path. */
  holdOnPath(pose: Pose, position: bigint): Hold | undefined;
}

export type PathOf = (work: Work) => Path | undefined;
