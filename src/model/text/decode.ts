import { MAX_TEXT } from '../core/errors/limits.js';
import { ParseError, placeAt } from '../core/errors/parse-error.js';
import type { Message } from '../messages/message.js';
import { limitMessages } from '../messages/en/limits.js';
import { decodeMessages } from '../messages/en/decode.js';

export interface DecodedFile {
  readonly text: string;
  /** Says how the file was read, where that was a guess. */
  readonly warning?: Message;
}

/** Reads a text file however an editor saved it: UTF-8, UTF-16 or Windows-1252. */
export function decodeFile(bytes: Uint8Array): DecodedFile {
  if (bytes.length > MAX_TEXT) throw new ParseError(limitMessages.textTooLong(), 1, 1);
  const decoded = decode(bytes);
  if (decoded.text.includes('\0')) {
    throw new ParseError(decodeMessages.binary(), 1, 1);
  }
  return decoded;
}

function decode(bytes: Uint8Array): DecodedFile {
  const encoding = utfOf(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    // Node 20 decodes this label as Latin-1, which leaves the dashes and quotes as control codes.
    const text = new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x91-\x97]/g, (code) => '‘’“”•–—'[code.charCodeAt(0) - 0x91]);
    const marked = new TextDecoder(encoding).decode(bytes);
    const { line } = placeAt(marked, marked.indexOf('\ufffd'));
    const warning = decodeMessages.readAsWindows1252({ line, encoding: encoding.toUpperCase() });
    return { text, warning };
  }
}

/** Without a byte order mark, UTF-16 shows in the zero half of its first, ASCII, character. */
function utfOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}
