import { failed, said } from '../messages/notices.js';
import type { Notice } from '../messages/notices.js';

const REFUSED =
  'The browser does not let this page use the clipboard. Select the text and copy it.';

/** Safari copies only during the click itself, so text that is still on its way goes in as a promise. */
async function put(text: string | Promise<string>): Promise<void> {
  if (typeof text === 'string') return navigator.clipboard.writeText(text);
  const type = 'text/plain';
  const blob = text.then((whole) => new Blob([whole], { type }));
  // The caller reports a text that fails, also where the clipboard never asks for it.
  blob.catch(() => undefined);
  return navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
}

/** Copies what `write` returns, and says how that went. */
export async function copyText(
  write: () => string | Promise<string>,
  done = 'Copied.',
): Promise<Notice> {
  try {
    const text = write();
    const isCopied = put(text).then(
      () => true,
      () => false,
    );
    await text;
    if (!(await isCopied)) throw new Error(REFUSED);
    return said(done);
  } catch (error) {
    return failed(error, 'Not copied');
  }
}
