import { editorMessages } from '../../messages/en/editor.js';
import type { Message } from '../../messages/message.js';
import { Command } from '../store/command.js';
import type { Work } from '../store/workspace.js';
import { editorFeature } from './feature.js';

/**
 * Puts lines that were pasted into the command line at the end of the editor. One line would join them, and
 * a comment would then swallow the rest. The next Run runs only what has been pasted so.
 */
export const pasteLines = (lines: string): Command =>
  new Command(({ work }) => {
    const held = work.editorText.trimEnd();
    const before = held && `${held}\n`;
    const { beforePaste } = editorFeature.of(work);
    if (beforePaste === undefined || !before.startsWith(beforePaste))
      editorFeature.set(work, { beforePaste: before });
    work.editorText = before + lines;
  });

/** What to tell the user after `pasteLines`. */
export const describePaste = (work: Work): Message =>
  editorFeature.of(work).beforePaste ? editorMessages.pastedBelow() : editorMessages.pasted();

/** The editor's text, with all before the pasted lines blanked out, so that they keep their places. */
export function editorTextToRun(work: Work): string {
  const { editorText: text } = work;
  const { beforePaste: before = '' } = editorFeature.of(work);
  if (!text.startsWith(before) || !text.slice(before.length).trim()) return text;
  return before.replace(/[^\r\n]/g, ' ') + text.slice(before.length);
}
