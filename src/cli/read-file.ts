import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { decodeFile } from '../model/text/decode.js';
import { MAX_TEXT } from '../model/core/errors/limits.js';
import { printable } from '../model/messages/quote.js';
import { about, sourced } from './terminal.js';
import { inWords } from '../model/messages/message.js';

/** Reads no further than just past the limit, so an endless input is refused too. */
async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-'
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_TEXT) break;
    }
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw sourced(
      file,
      new Error(`Can't read it: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`),
    );
  }
  return Buffer.concat(chunks);
}

/** What messages call a file. */
export const sourceOf = (file: string): string => (file === '-' ? '<stdin>' : file);

/** The text of a file, or of standard input for `-`. */
export async function readText(file: string): Promise<string> {
  const bytes = await readBytes(file);
  const { text, warning } = about(sourceOf(file), () => decodeFile(bytes));
  if (warning)
    process.stderr.write(printable(`${sourceOf(file)}: warning: ${inWords(warning)}`) + '\n');
  return text;
}
