import { loadable } from '../../model/journal/loadable.js';
import { save } from '../../model/journal/save.js';
import type { CubeStore } from '../../model/workspace/store/cube-store.js';
import { journalShown } from '../../model/workspace/store/shown-cube.js';
import { MAX_TEXT } from '../../model/core/errors/limits.js';
import { LINE_BREAK } from '../../model/core/errors/parse-error.js';
import { download, fileName } from '../files/download.js';
import { errorInWords } from '../messages/error-words.js';
import { failed, said } from '../messages/notices.js';
import type { Notice } from '../messages/notices.js';
import { errorOf } from '../../model/messages/errors.js';
import { limitMessages } from '../../model/messages/en/limits.js';

/** Whether the editor has a line that the saved form doesn't, spaces aside. */
function hasUnrunText(editorText: string, saved: string): boolean {
  const bare = (text: string): string => text.replace(/\s/g, '');
  const [whole, lines] = [bare(saved), new Set(saved.split(LINE_BREAK).map(bare))];
  return editorText
    .split(LINE_BREAK)
    .map(bare)
    .some((line) => !lines.has(line) && !line.startsWith('#!') && !whole.includes(line));
}

/** Downloads the saved form of the cube that is shown, and says what that leaves out. */
export function saveFile(store: CubeStore): Notice | undefined {
  let { journal } = store;
  let leftOut = '';
  try {
    journal = journalShown(store.work);
  } catch (error) {
    leftOut = `Saved without the painting. ${errorInWords(error)}`;
  }
  const saved = save(journal);
  if (hasUnrunText(store.work.editorText, saved)) {
    leftOut ||= 'Saved what has been run. Text in the editor is saved only once you run it.';
  }
  const content = new Blob([saved], { type: 'application/octet-stream' });
  download(fileName(store.title, 'rbk'), content);
  try {
    if (content.size > MAX_TEXT) throw errorOf(RangeError, limitMessages.textTooLong());
    loadable(saved, journal);
  } catch (error) {
    return failed(`${errorInWords(error)} Split the file before you load it.`, 'Saved');
  }
  return leftOut ? said(leftOut) : undefined;
}
