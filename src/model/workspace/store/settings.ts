import { originOf } from '../../journal/first-state.js';
import type { Origin } from '../../journal/first-state.js';
import { puzzleNamed, requireDrawn } from '../../puzzles/registry.js';
import { holdNamed } from '../../core/puzzle/hold.js';
import { readCamera } from '../../pictures/scene/perspective.js';
import type { AuthorsLook } from './workspace.js';
import { errorOf } from '../../messages/errors.js';
import { storeMessages } from '../../messages/en/store.js';

/** What an author can say about a picture, as attributes or on the command line. */
export interface Settings {
  readonly puzzle?: string;
  readonly hold?: string;
  readonly facelets?: string;
  readonly mask?: string;
  readonly highlight?: string;
  readonly labels?: string;
  readonly palette?: string;
  readonly letters?: boolean;
  readonly hideArrows?: boolean;
  readonly camera?: string;
  readonly backView?: boolean;
  /** The first picture is the case that the algorithm solves. */
  readonly endsSolved?: boolean;
}

/** Reads one setting. It may report an error and return nothing, and the setting is then left out. */
export type Attempt = <T>(setting: string, read: () => T) => T | undefined;

export function readOrigin(
  { puzzle: name, hold: held, facelets }: Settings,
  attempt: Attempt,
): Origin {
  const puzzle =
    attempt('puzzle', () => {
      const named = puzzleNamed(name || '3x3x3');
      requireDrawn(named);
      return named;
    }) ?? puzzleNamed('3x3x3');
  const hold = attempt('hold', () => (held ? holdNamed(puzzle, held.trim()) : undefined));
  return (
    attempt('facelets', () => facelets && originOf(puzzle, facelets, hold)) || { puzzle, hold }
  );
}

export function readLook(settings: Settings, attempt: Attempt): AuthorsLook {
  const { palette, letters, hideArrows, backView } = settings;
  return {
    letters,
    hideArrows,
    backView,
    camera: attempt('camera', () => readCamera(settings.camera)),
    colorBlind: attempt('palette', () => {
      if (/^(standard|colou?r-?blind|)$/i.test(palette ?? '')) return /^c/i.test(palette ?? '');
      throw errorOf(RangeError, storeMessages.unknownPalette({ given: palette }));
    }),
  };
}
