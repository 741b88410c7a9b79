import { MAX_TEXT } from '../text/limits.js';

/** Passes on a saved form, unless it is too long to be loaded again. */
export function loadable(saved: string): string {
  if (saved.length <= MAX_TEXT) return saved;
  throw new RangeError('This work is over the limit of 5 MB, so it could not be opened again.');
}
