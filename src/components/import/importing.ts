/**
 * The importer and its dialog, which a page fetches on demand. In the classic script this part has an
 * engine of its own, so only plain data goes in and out.
 */
import { importText } from '../../model/text/import/import-text.js';
import { puzzleNamed, requireDrawn } from '../../model/puzzles/registry.js';
import type { Understood } from './summary.js';
import type { ReadingId } from '../../model/messages/en/dialects.js';

export { askToImport } from './import-dialog.js';

/** Reads a text for the puzzle of that name. Throws if nothing in it can be shown. */
export function understand(
  text: string,
  puzzleName: string,
  taken?: readonly ReadingId[],
): Understood {
  const { puzzle, ...imported } = importText(text, puzzleNamed(puzzleName), taken);
  requireDrawn(puzzle);
  return { ...imported, puzzle: puzzle.name };
}
