import { MAX_TEXT, TEXT_TOO_LONG } from './limits.js';
import { ParseError } from './parse-error.js';

/** Reads a text file however an editor saved it: UTF-8, UTF-16 or Windows-1252. */
export function decodeFile(bytes: Uint8Array): string {
  if (bytes.length > MAX_TEXT) throw new ParseError(TEXT_TOO_LONG, 1, 1);
  const text = decode(bytes);
  if (text.includes('\0')) {
    throw new ParseError('This is a binary file, not text. Choose a .rbk file.', 1, 1);
  }
  return text;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utfOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Node 20 decodes this label as Latin-1, which leaves the dashes and quotes as control codes.
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x91-\x97]/g, (code) => '‘’“”•–—'[code.charCodeAt(0) - 0x91]);
  }
}

/** Without a byte order mark, UTF-16 shows in the zero half of its first, ASCII, character. */
function utfOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}
