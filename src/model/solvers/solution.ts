import type { Arrows } from '../text/facelets/symbols.js';

export interface Solution {
  /** Standard notation, for the cube as its facelets were given. */
  readonly moves: string;
  /** The moves as they are written. A wide or an inner turn is one. */
  readonly length: number;
  /** Whether it is proved that none is shorter. */
  readonly optimal: boolean;
  /** The parts of a long answer. Their moves, in order, are the answer's. */
  readonly stages?: readonly { readonly name: string; readonly moves: string }[];
}

export interface SolveProgress {
  /** How much of the large tables is ready, from 0 to 1, while they are being built. */
  readonly tables?: number;
  /** The best answer so far. */
  readonly best?: Solution;
  /** No solution has this many turns, or fewer. */
  readonly ruledOut?: number;
}

export interface SolveOptions {
  /** `3x3x3` by default. */
  puzzle?: string;
  /** No answer is longer than this. */
  maxLength?: number;
  /** Keeps looking for a shorter answer for this long. With `optimal`, stops after this long. */
  timeMs?: number;
  /** Finds a shortest solution, and proves it. For the 2x2x2 and the 3x3x3. */
  optimal?: boolean;
  /** Restores the centres' arrows too. For the 3x3x3. */
  arrows?: Arrows;
  /** The facelets to reach, in place of the solved cube. For the 3x3x3. */
  target?: string;
  /** Aborting rejects at once with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: SolveProgress) => void;
}

export interface ScrambleOptions extends Pick<SolveOptions, 'puzzle' | 'signal' | 'onProgress'> {
  /** Gives numbers from 0 up to 1. `Math.random` by default. */
  random?: () => number;
}

export function tooLong(maxLength: number | undefined, isProved: boolean): RangeError {
  const verdict = isProved ? 'exists' : 'was found';
  return new RangeError(
    `No solution of at most ${maxLength} turn${maxLength === 1 ? '' : 's'} ${verdict}. Allow more turns.`,
  );
}

export const wrongAnswer = (moves: string): Error =>
  new Error(`The solver's answer, ${moves}, is wrong. This is a fault in rubik-net.`);
