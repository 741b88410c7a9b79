import type { Notice } from '../messages/notice.js';

/** Copies what `write` returns, reports how that went, and returns whether it did. */
export async function copyText(
  write: () => string | Promise<string>,
  notice: Notice,
): Promise<boolean> {
  try {
    const text = await write();
    if (!navigator.clipboard) throw new Error('This browser only lets a secure page copy.');
    await navigator.clipboard.writeText(text);
    notice.say('Copied.');
    return true;
  } catch (error) {
    notice.fail(error, 'Not copied');
    return false;
  }
}
