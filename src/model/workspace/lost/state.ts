import type { Turn } from '../../core/puzzle/shape.js';
import type { Message } from '../../messages/message.js';
import type { Outline } from '../../scan/outline/grid.js';
import type { View } from '../../scan/outline/sample.js';
import type { Answer } from './question.js';
import type { Account } from './slips.js';

/** A photo after so many takes the place of the first. */
export const MAX_PHOTOS = 4;

export interface LostPhoto {
  /** That of the attachment with the file, or with its pixels once it is decoded. */
  readonly id: string;
  /** A camera frame has none. */
  readonly fileName?: string;
  /** Where the camera has seen the cube. */
  readonly outline?: Outline;
  /** There once the cube has been found in it. */
  readonly view?: View;
  /** Whether it shows only faces that the photos before it do. */
  readonly isRepeat?: boolean;
}

/** The cube that the photos and the answers point to. */
export interface Guess extends Account {
  /** Whether the slips are known, and not just one of several ways to the same cube. */
  readonly isExplained: boolean;
  /** The face that the user is asked about. Without one, the cube is confirmed. */
  readonly face?: number;
}

/** Someone who has pressed I'm lost. The journal stays as it was until they go on. */
export interface Lost {
  /** The name of the path that they were following. */
  readonly path: string;
  /** Those of the route, which leads to the journal's cube in `done` turns. */
  readonly turns: readonly Turn[];
  readonly done: number;
  readonly photos: readonly LostPhoto[];
  readonly answers: readonly Answer[];
  /** Whether there is a photo or an answer that hasn't been taken into account yet. */
  readonly isLooking: boolean;
  readonly guess?: Guess;
  /** What was wrong with the last photo, or with the camera. */
  readonly problem?: Message;
}

/** `unknown` is where two different photos or more have led to no cube. */
export type LostStep = 'photo' | 'looking' | 'question' | 'found' | 'unknown';

export function stepOf({ isLooking, guess, photos }: Lost): LostStep {
  if (isLooking) return 'looking';
  if (guess) return guess.face === undefined ? 'found' : 'question';
  return photos.filter(({ isRepeat }) => !isRepeat).length < 2 ? 'photo' : 'unknown';
}
