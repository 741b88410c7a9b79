import { catalogue } from '../message.js';

/** What is found when a file's bytes are read as text, or a flag's text as data. */
export const decodeMessages = catalogue('decode', {
  binary: 'This is a binary file, not text. Choose a .rbk file.',
  notJson5: ({ why }: { why: string }) => `This isn't JSON5: ${why}.`,
  readAsWindows1252: ({ line, encoding }: { line: number; encoding: string }) =>
    `Line ${line} isn't valid ${encoding}, so the file was read as Windows-1252. If accents look wrong, mend that line or save the file as UTF-8.`,
});
